#include "source/mentions.hpp"

#include <algorithm>

namespace unstuck {

bool mentions_any(const Source& source, Words names) {
    return std::ranges::any_of(lex(source.text, source.syntax),
                               [&](const Lexeme& lexeme) { return lexeme.is(names); });
}

bool uses_module_syntax(const Source& source) {
    const Lexemes code(lex(source.text, source.syntax));
    bool has_async = false;  // before the first, no `await` can be a function's
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        if (token.kind != Lexeme::Kind::keyword) continue;
        if (token.is({"import", "export"}) && !code.token(index + 1).is({"(", ":"})) return true;
        has_async = has_async || token.is({"async"});
        const bool is_outside = code.opener(index) < 0 && !code.token(index - 1).is({"=>"});
        if (token.is({"await"}) && (!has_async || is_outside)) return true;
    }
    return false;
}

std::vector<std::string> leading_includes(const Source& source) {
    const Lexemes code(lex(source.text, source.syntax));
    std::vector<std::string> headers;
    for (int index = 0; code.reads(index, {"#", "include"}); index += 3) {
        const std::string_view header = code.token(index + 2).text;
        if (!header.starts_with('<') || !header.ends_with('>')) break;
        headers.emplace_back(header.substr(1, header.size() - 2));
    }
    return headers;
}

std::vector<std::string> quoted_includes(const Source& source) {
    const Lexemes code(lex(source.text, source.syntax));
    std::vector<std::string> headers;
    for (int index = 0; index < code.token_count(); ++index) {
        if (code.reads(index, {"#", "include"}) && code.token(index + 2).text.starts_with('"'))
            headers.emplace_back(code.token(index + 2).content());
    }
    return headers;
}

}  // namespace unstuck
