// Compares a program's output with an answer, word by word.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include "source/remark.hpp"

namespace unstuck::judge {

enum class Spacing {
    ignored,
    // Blanks count where the answer has a layout, but never at the end of a line.
    where_it_shows,
    exact,
};

struct Comparison {
    bool minds_case = true;
    Spacing spacing = Spacing::where_it_shows;
    // Where the answer has a number, a number this close to it is right too.
    std::optional<double> absolute_tolerance{};
    std::optional<double> relative_tolerance{};
};

struct Difference {
    std::int64_t line;     // of the output, from 1
    std::int64_t word;     // in that line, from 1
    std::string printed;   // empty at the end of the output
    std::string expected;  // likewise
};

std::optional<Difference> first_difference(std::string_view output, std::string_view answer,
                                           const Comparison& comparison = {});

// Without blanks at the ends of lines, and without empty lines or a line feed at the end.
std::string without_trailing_blanks(std::string_view text);

// Whether some line starts with a blank, or has two in a row before its end: a picture or a table.
bool has_layout(std::string_view text);

// For a wrong output that would be right but for its layout, or within a tolerance.
std::optional<Remark> near_match_remark(std::string_view output, std::string_view answer,
                                        const Comparison& comparison);

// The same words, but other blanks before or between them.
bool differ_in_spacing_only(std::string_view output, std::string_view answer);

}  // namespace unstuck::judge
