// Compares a program's output with an answer, word by word.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace unstuck::judge {

struct Comparison {
    bool minds_case = true;
    bool minds_spaces = false;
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

// The same words, but other blanks before or between them.
bool differ_in_spacing_only(std::string_view output, std::string_view answer);

}  // namespace unstuck::judge
