// Splits text as people paste and save it into words and integers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace unstuck {

struct Token {
    std::string_view text;
    // Empty for anything but an integer. Magnitudes stop growing at `overflow_value`.
    std::optional<std::int64_t> value;
};

inline constexpr std::int64_t overflow_value = 100'000'000'000'000'000;

// Brackets, quotes and the marks of Markdown: they come along when numbers are copied from code, a
// spreadsheet or a post, but in a program's output they are text.
enum class Wrapping { is_text, separates };

// Takes the next token off the front of `rest`; nothing when only separators are left.
std::optional<Token> take_token(std::string_view& rest, Wrapping wrapping = Wrapping::is_text);

// Takes one line and its ending (LF, CRLF or CR) off the front of `rest`, and returns the line.
std::string_view take_line(std::string_view& rest);

// The line, counted from 1, that holds the byte at `offset`.
std::int64_t line_at(std::string_view text, std::size_t offset);

// Is this a heading such as "Sample input 1", rather than numbers with a typing mistake?
bool is_title(std::string_view line);

// A whole string of ASCII digits, as options take them.
std::optional<std::int64_t> whole_number(std::string_view digits);

}  // namespace unstuck
