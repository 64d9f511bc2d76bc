// Java has no sanitizer, so each `a + b` becomes a call that overloading gives the right type.
#include "base/format.hpp"
#include "kit/assets.hpp"
#include "source/code.hpp"
#include "source/tracing.hpp"
#include "source/watches.hpp"

namespace unstuck {
namespace {

bool follows_value(const Code& code, int index) {
    const Lexeme before = code.token(index - 1);
    if (before.is({")"}))
        return !code.token(index - 2).is(
            {"int", "long", "double", "float", "char", "short", "byte"});
    return before.is({"]", "++", "--"}) ||
           (before.kind != Lexeme::Kind::symbol && before.kind != Lexeme::Kind::keyword);
}

// The far token of the operand beside `index`, going by `step`. With `takes_sums` it spans + and -,
// and with `takes_products` also *, / and %.
int far_end(const Code& code, int index, int step, bool takes_sums, bool takes_products) {
    for (;; index += step) {
        const Lexeme next = code.token(index + step);
        const bool is_loose = next.is({",",  ";",  "=",  "+=",  "-=",  "*=",     "/=",   "%=",
                                       "|=", "&=", "^=", "<<=", ">>=", "?",      ":",    "&&",
                                       "||", "==", "!=", "<",   ">",   "<=",     ">=",   "&",
                                       "|",  "^",  "<<", ">>",  "->",  "return", "case", "assert"});
        if (next.text.empty() || is_loose ||
            (code.partner(index + step) - index - step) * step < 0 ||
            (!takes_sums && next.is({"+", "-"}) && follows_value(code, index + step)) ||
            (!takes_products && next.is({"*", "/", "%"})))
            return index;
        index = code.partner(index + step) - step;
    }
}

}  // namespace

std::string with_overflow_checks(const Source& source) {
    const Code code(source.text, source.syntax);
    std::vector<Splice> splices;
    const auto insert = [&](std::size_t at, std::string text) {
        splices.push_back({at, at, std::move(text)});
    };
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        const std::string middle = formatted(", '{}', {}, ", token.text[0], token.line + 1);
        if (token.is({"+", "-", "*"}) && follows_value(code, index)) {
            const bool is_sum = !token.is({"*"});
            const int first = far_end(code, index, -1, is_sum, true);
            const int last = far_end(code, index, 1, false, is_sum);
            if (code.token(first).kind == Lexeme::Kind::literal) continue;  // 'a' + 1 may be a char
            insert(code.token(first).start, " UnstuckOverflow.of(");
            splices.push_back({token.start, token.end(), middle});
            insert(code.token(last).end(), ")");
        } else if (token.is({"+=", "-=", "*="})) {
            const int first = start_of_place(code, index - 1);
            if (first < 0 || !has_no_effect(code, {first, index})) continue;
            int last = index;
            while (!code.token(last + 1).is({";", ",", ")", "]", ""}))
                last = std::max(last + 1, code.partner(last + 1));
            insert(token.end(),
                   formatted("UnstuckOverflow.right({}{}",
                             code.between(code.token(first).start, token.start), middle));
            insert(code.token(last).end(), ")");
        }
    }
    return formatted("{}\n{}", spliced(source.text, splices),
                     asset("src/source/assets/UnstuckOverflow.java"));
}

}  // namespace unstuck
