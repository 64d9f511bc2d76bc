#include "source/wide_long.hpp"

#include <algorithm>
#include <vector>

#include "source/lexer.hpp"

namespace unstuck {
namespace {

bool has_long_suffix(std::string_view token) {
    const bool is_integer = token[0] >= '0' && token[0] <= '9' && token.find('.') == token.npos &&
                            (token.starts_with("0x") || token.find_first_of("eE") == token.npos);
    return is_integer && std::ranges::count(token, 'l') + std::ranges::count(token, 'L') == 1;
}

void widen_format(const Lexeme& literal, std::vector<Splice>& insertions) {
    const std::string_view format = literal.text;
    for (std::size_t at = format.find('%'); at != format.npos; at = format.find('%', at + 1)) {
        at = format.find_first_not_of("0123456789-+*#.", at + 1);
        if (at == format.npos) break;
        const std::string_view kind = format.substr(at, 2);
        if (kind == "ld" || kind == "li" || kind == "lu" || kind == "lx")
            insertions.push_back({literal.start + at, literal.start + at, "l"});
    }
}

}  // namespace

std::string with_wide_long(const std::string& text, Syntax syntax) {
    const Lexemes code(lex(text, syntax));
    std::vector<Splice> insertions;
    const auto is_partner = [&](int index) { return code.token(index).is({"long", "double"}); };
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        if (token.kind == Lexeme::Kind::literal) {
            widen_format(token, insertions);
        } else if (token.is({"long"}) && !is_partner(index - 1) && !is_partner(index + 1)) {
            insertions.push_back({token.start, token.start, "long "});
        } else if (token.is(
                       {"LONG_MAX", "LONG_MIN", "ULONG_MAX", "atol", "stol", "strtol", "labs"}) ||
                   has_long_suffix(token.text)) {
            const std::size_t at = token.start + token.text.find_first_of("lL");
            insertions.push_back({at, at, text.substr(at, 1)});
        }
    }
    return spliced(text, insertions);
}

}  // namespace unstuck
