#include "base/tokens.hpp"

#include <algorithm>
#include <charconv>

#include "base/unicode.hpp"

namespace unstuck {
namespace {

bool is_separator(char32_t code, Wrapping wrapping) {
    constexpr std::u32string_view wrappers = U"[](){}\"'“”‘’`>|";
    if (wrappers.find(code) != std::u32string_view::npos) return wrapping == Wrapping::separates;
    switch (code) {
        case ' ':
        case ',':
        case ';':
        case 0x1A:    // the end-of-file mark of old Windows tools
        case 0x85:    // next line
        case 0xA0:    // no-break space, in UTF-8 or as a lone Latin-1 byte
        case 0x2028:  // line separator
        case 0x2029:  // paragraph separator
        case 0x202F:  // narrow no-break space
        case 0x205F:  // mathematical space
        case 0x3000:  // full-width space
        case 0x3001:  // ideographic comma
        case 0xFF0C:  // full-width comma
        case 0xFF1B:  // full-width semicolon
            return true;
        default:
            return (code >= '\t' && code <= '\r') || (code >= 0x2000 && code <= 0x200A);
    }
}

// A reader cannot see these, so they must not split a number that looks whole.
bool is_invisible(char32_t code) {
    return (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF || code == 0xAD;
}

// Full-width digits and signs read as ASCII.
Character folded_character(std::string_view text) {
    if (static_cast<unsigned char>(text[0]) < 0x80) return {static_cast<char32_t>(text[0])};
    Character character = first_character(text);
    if (character.code >= 0xFF0B && character.code <= 0xFF19) character.code -= 0xFEE0;
    if (character.code == 0x2212) character.code = '-';
    return character;
}

bool starts_like_number(std::string_view token) {
    const char32_t code = folded_character(token).code;
    const bool signed_digit = (code == '-' || code == '+' || code == '.') && token.size() > 1 &&
                              token[1] >= '0' && token[1] <= '9';
    return signed_digit || (code >= '0' && code <= '9');
}

}  // namespace

std::optional<Token> take_token(std::string_view& rest, Wrapping wrapping) {
    while (!rest.empty()) {
        const Character character = folded_character(rest);
        if (!is_separator(character.code, wrapping) && !is_invisible(character.code)) break;
        rest.remove_prefix(character.bytes);
    }
    if (rest.empty()) return std::nullopt;

    const std::string_view start = rest;
    const char32_t sign = folded_character(rest).code;
    if (sign == '-' || sign == '+') rest.remove_prefix(folded_character(rest).bytes);
    std::int64_t magnitude = 0;
    bool has_digit = false;
    bool has_other = false;
    while (!rest.empty()) {
        const auto [code, bytes, valid] = folded_character(rest);
        if (code >= '0' && code <= '9') {
            magnitude = std::min(magnitude * 10 + (code - '0'), overflow_value);
            has_digit = true;
        } else if (is_separator(code, wrapping)) {
            break;
        } else if (!is_invisible(code)) {
            has_other = true;
        }
        rest.remove_prefix(bytes);
    }
    Token token{start.substr(0, start.size() - rest.size()), std::nullopt};
    if (has_digit && !has_other) token.value = sign == '-' ? -magnitude : magnitude;
    return token;
}

std::string_view take_line(std::string_view& rest) {
    std::size_t length = 0;
    while (length < rest.size() && rest[length] != '\n' && rest[length] != '\r') ++length;
    const std::string_view line = rest.substr(0, length);
    rest.remove_prefix(length);
    if (!rest.empty()) rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    return line;
}

std::int64_t line_at(std::string_view text, std::size_t offset) {
    std::int64_t line = 1;
    for (std::size_t at = 0; at < offset; ++at) {
        const bool lone_return =
            text[at] == '\r' && (at + 1 == text.size() || text[at + 1] != '\n');
        if (text[at] == '\n' || lone_return) ++line;
    }
    return line;
}

bool is_title(std::string_view line) {
    const std::optional<Token> first = take_token(line, Wrapping::separates);
    if (!first) return false;
    if (!first->value && (!starts_like_number(first->text) || !is_ascii(first->text))) return true;
    // A title may open with one number: "1. Example", "16987 eggs".
    const std::optional<Token> second = take_token(line, Wrapping::separates);
    if (!second || starts_like_number(second->text)) return false;
    const std::optional<Token> third = take_token(line, Wrapping::separates);
    if (!first->value || !is_ascii(second->text)) return true;
    return third ? !third->value : second->text.size() > 3;
}

std::optional<std::int64_t> whole_number(std::string_view digits) {
    std::int64_t value = 0;
    const char* const begin = digits.data();
    const char* const end = begin + digits.size();
    const auto [stop, error] = std::from_chars(begin, end, value);
    if (error != std::errc{} || stop != end || digits.starts_with('-')) return std::nullopt;
    return value;
}

}  // namespace unstuck
