// The form of a string with parts, such as "{00..23}:{00..59} {IN|OUT}". Between braces stands a
// range of numbers, a choice of words, or the name of a list that holds the word. All that follows
// `{*}` comes one or more times.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problems/function/expression.hpp"

namespace unstuck::functions {

struct Piece {
    std::vector<std::string> words{};  // one for fixed text; none for a number or a list's word
    int list = -1;                     // the parameter
    std::int64_t low = 0;
    std::int64_t high = 0;
    int digits = 0;  // filled up with zeros

    // The choices are numbered from `low` for a number, and otherwise from 0.
    [[nodiscard]] std::int64_t last_choice(const Arguments& arguments) const;
    [[nodiscard]] std::string text(std::int64_t choice, const Arguments& arguments) const;
};

struct Pattern {
    std::vector<Piece> pieces{};
    std::size_t repeated = 0;  // how many of the last ones repeat

    // The piece that comes in this place of a string.
    [[nodiscard]] std::size_t piece_at(std::size_t place) const;
    // A choice for each place; nothing when the text is not of this form.
    [[nodiscard]] std::optional<std::vector<std::int64_t>> match(std::string_view text,
                                                                 const Arguments& arguments) const;
};

std::optional<Pattern> parse_pattern(std::string_view text, const Schema& schema);
std::string pattern_text(const Pattern& pattern, const Schema& schema);

// A string of the examples, with the arguments around it.
struct Sighting {
    std::string text;
    const Arguments* arguments;
};

// Patterns that allow in each place what the examples have there. None when the strings are too
// intricate for that to be safe.
std::vector<Pattern> patterns_of(const std::vector<Sighting>& sightings, int parameter,
                                 const Schema& schema);

}  // namespace unstuck::functions
