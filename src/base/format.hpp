// Formatting, and the one way to put a message into both languages.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "unstuck/text.hpp"

namespace unstuck {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments);

// Use this, not fmt::format: fmt's body is compiled once, in format.cpp, so that neither the
// program nor a user of the library has to load it. A pattern from a table needs fmt::runtime.
template <class... Arguments>
std::string formatted(fmt::format_string<const Arguments&...> pattern,
                      const Arguments&... arguments) {
    return format_packed(pattern, fmt::make_format_args(arguments...));
}

template <class Value>
const Value& in_language(const Value& value, Language /*language*/) {
    return value;  // NOLINT(bugprone-return-const-ref-from-parameter): say() uses it at once
}
inline const std::string& in_language(const Text& text, Language language) {
    return text.in(language);
}

template <class... Arguments>
using MessagePattern = fmt::format_string<
    std::conditional_t<std::is_same_v<Arguments, Text>, const std::string&, const Arguments&>...>;

// Fills two patterns from the same arguments; an argument that is a Text follows the language.
//     say("egg {0} hits egg {1}", "{0}번 계란으로 {1}번 계란을 칩니다", held, target)
template <class... Arguments>
Text say(MessagePattern<Arguments...> english, MessagePattern<Arguments...> korean,
         const Arguments&... arguments) {
    return {formatted(english, in_language(arguments, Language::english)...),
            formatted(korean, in_language(arguments, Language::korean)...)};
}

inline Text operator+(const Text& left, const Text& right) {
    return {left.english + right.english, left.korean + right.korean};
}

// The same in every language: a number, a name, punctuation.
inline Text verbatim(const std::string& words) { return {words, words}; }

// "1 egg", "2 eggs".
std::string counted(std::int64_t count, std::string_view noun);
// "328,000".
std::string with_commas(std::int64_t number);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);
// Without their line feeds. A final line feed starts no further line.
std::vector<std::string_view> lines_of(std::string_view text);
std::string_view trimmed(std::string_view text);
bool holds_any(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace unstuck
