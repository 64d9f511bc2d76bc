#include "source/wide_long.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <vector>

namespace unstuck {
namespace {

// What to put in, by place.
using Insertions = std::map<std::size_t, std::string_view>;

bool is_word_letter(unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; }

// Names, numbers and single marks.
std::vector<std::string_view> tokens_of(std::string_view code) {
    std::vector<std::string_view> tokens;
    for (std::size_t at = 0; at < code.size();) {
        const bool is_number = std::isdigit(static_cast<unsigned char>(code[at])) != 0;
        const auto goes_on = [&](char next) {
            return is_word_letter(next) || (is_number && next == '.');
        };
        std::size_t end = at + 1;
        while (is_word_letter(code[at]) && end < code.size() && goes_on(code[end])) ++end;
        if (std::isspace(static_cast<unsigned char>(code[at])) == 0) {
            tokens.push_back(code.substr(at, end - at));
        }
        at = end;
    }
    return tokens;
}

bool has_long_suffix(std::string_view token) {
    const bool is_integer = token[0] >= '0' && token[0] <= '9' && token.find('.') == token.npos &&
                            (token.starts_with("0x") || token.find_first_of("eE") == token.npos);
    return is_integer && std::ranges::count(token, 'l') + std::ranges::count(token, 'L') == 1;
}

void widen_code(std::string_view code, Insertions& insertions) {
    const std::vector<std::string_view> tokens = tokens_of(code);
    const auto is_partner = [&](std::size_t index) {
        return index < tokens.size() && (tokens[index] == "long" || tokens[index] == "double");
    };
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view token = tokens[index];
        const std::size_t at = token.data() - code.data();
        if (token == "long" && !is_partner(index - 1) && !is_partner(index + 1)) {
            insertions[at] = "long ";
        } else if (token == "LONG_MAX" || token == "LONG_MIN" || token == "ULONG_MAX") {
            insertions[at + token.find('L')] = "L";
        } else if (token == "atol" || token == "stol" || token == "strtol" || token == "labs") {
            insertions[at + token.find('l')] = "l";
        } else if (has_long_suffix(token)) {
            const std::size_t suffix = token.find_first_of("lL");
            insertions[at + suffix] = token.substr(suffix, 1);
        }
    }
}

void widen_format(std::string_view text, Literal literal, Insertions& insertions) {
    const std::string_view format = text.substr(literal.start, literal.length);
    for (std::size_t at = format.find('%'); at != format.npos; at = format.find('%', at + 1)) {
        at = format.find_first_not_of("0123456789-+*#.", at + 1);
        if (at == format.npos) break;
        const std::string_view kind = format.substr(at, 2);
        if (kind == "ld" || kind == "li" || kind == "lu" || kind == "lx") {
            insertions[literal.start + at] = "l";
        }
    }
}

}  // namespace

std::string with_wide_long(const std::string& text, Syntax syntax) {
    const Outline outline = outline_of(text, syntax);
    Insertions insertions;
    widen_code(outline.code, insertions);
    for (const Literal& literal : outline.literals) widen_format(text, literal, insertions);
    std::string wide = text;
    for (auto next = insertions.rbegin(); next != insertions.rend(); ++next) {
        wide.insert(next->first, next->second);
    }
    return wide;
}

}  // namespace unstuck
