// Edits of numbers and variables.
#include <map>
#include <set>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "judge/fix/edits.hpp"

namespace unstuck::judge {
namespace {

using TokenKind = Lexeme::Kind;

bool is_loop_line(const Code& code, int line) { return code.line_has(line, {"for", "range"}); }

bool is_declared(const Code& code, int index) {
    const Lexeme before = code.token(index - 1);
    const bool follows_word =
        before.kind == TokenKind::name ||
        (before.kind == TokenKind::keyword &&
         !before.is({"return", "in", "of", "and", "or", "not", "if", "elif", "else", "while"}));
    return (follows_word && before.line == code.token(index).line) ||
           (code.is_python() && code.line_has(code.token(index).line, {"def"}));
}

void add_number_edits(const Code& code, Edits& edits) {
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        const std::optional<std::int64_t> value = whole_number(token.text);
        if (!value) continue;
        const auto add = [&](EditKind kind, int cost, std::int64_t other) {
            edits.push_back(replacement(kind, cost, token, std::to_string(other)));
        };
        const Lexeme sign = code.token(index - 1);
        const bool is_term =
            sign.is({"+", "-"}) &&
            (code.token(index - 2).kind == TokenKind::name || code.token(index - 2).is({")", "]"}));
        const int cost = is_loop_line(code, token.line) ? 2 : 3;
        if (is_term && *value <= 2) {
            edits.push_back({EditKind::bound,
                             cost,
                             token.line,
                             {{code.token(index - 2).end(), token.end(), ""}}});
        }
        add(*value > 4 ? EditKind::capacity : EditKind::bound, cost, *value + 1);
        // `% 1`, `/ 0` and `-0` are nothing that a person would write.
        const int least = sign.is({"%"}) ? 2 : is_term || sign.is({"/", "//", "-"}) ? 1 : 0;
        if (*value > least) add(EditKind::bound, cost, *value - 1);
        if (*value == 0 && sign.is({"="})) add(EditKind::bound, 5, -1);
        if (*value == 1 && sign.is({"-"}) && !is_term)
            edits.push_back({EditKind::bound, 3, token.line, {{sign.start, token.end(), "0"}}});
    }
}

// An array that is far too short, or an "infinity" that is not.
void add_capacity_edits(const Code& code, Edits& edits) {
    std::map<std::int64_t, Edit> everywhere;
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        const std::optional<std::int64_t> value = whole_number(token.text);
        if (!value || *value <= 4) continue;
        const auto add = [&](int cost, std::int64_t other) {
            edits.push_back(replacement(EditKind::capacity, cost, token, std::to_string(other)));
        };
        add(4, *value + 2);
        add(5, 10 * *value + 1);
        if (*value < 1'000'000'000 && !code.token(index - 1).is({"["})) add(5, 1'000'000'000);
        everywhere.try_emplace(*value, Edit{EditKind::capacity, 4, token.line, {}})
            .first->second.splices.push_back(
                {token.start, token.end(), std::to_string(*value + 2)});
    }
    for (const auto& [value, edit] : everywhere) {
        if (edit.splices.size() > 1) edits.push_back(edit);
    }
}

// `+ 1` or `- 1` at the end of an expression.
void add_offsets(const Code& code, Edits& edits) {
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        const Lexeme next = code.token(index + 1);
        const bool ends_call =
            token.is({")"}) &&
            code.token(code.partner(index) - 1).is({"len", "size", "length", "max", "min"});
        const bool is_value = token.kind == TokenKind::name || token.is({"]"}) || ends_call;
        const bool is_last = next.is({",", ")", "]", ";", ":", "&&", "||", "and", "or", "<<"}) ||
                             (next.line != token.line && !next.is({"{"}));
        if (!is_value || !is_last || is_declared(code, index) ||
            code.token(index - 1).is({"++", "--", ">>", "&"}))
            continue;
        const int cost = code.line_has(token.line, {"range"}) ? 2
                         : token.kind == TokenKind::name      ? 4
                                                              : 6;
        for (const char* offset : {" + 1", " - 1"})
            edits.push_back(
                {EditKind::bound, cost, token.line, {{token.end(), token.end(), offset}}});
        if (code.token(index - 2).is({"range"}) && next.is({")"}))
            edits.push_back({EditKind::bound, 3, token.line, {{token.start, token.start, "1, "}}});
    }
}

// What a name is used as. One is mostly mistaken for another of its role.
enum class Role { none, scalar, limit, index, array, member };

Role role_at(const Code& code, int index) {
    const Lexeme before = code.token(index - 1);
    const Lexeme next = code.token(index + 1);
    const bool names_type = (next.kind == TokenKind::name && next.line == code.token(index).line) ||
                            next.is({"(", "::"});
    if (code.token(index).kind != TokenKind::name || names_type || is_declared(code, index))
        return Role::none;
    if (before.is({".", "->"})) return Role::member;
    if (next.is({"[", "."})) return next.is({"["}) ? Role::array : Role::none;
    const int opener = code.opener(index);
    const bool in_range = code.token(opener - 1).is({"range"});
    if ((in_range && !next.is({","})) || before.is({"<", "<=", "==", "===", ">=", ">", "*"}))
        return Role::limit;
    return code.token(opener).is({"["}) || in_range ? Role::index : Role::scalar;
}

// Everywhere that one name occurs.
struct Use {
    std::set<Role> roles;
    std::set<const Statement*> functions;

    [[nodiscard]] bool is_plain_value() const {
        return !roles.contains(Role::array) &&
               (roles.contains(Role::scalar) || roles.contains(Role::limit) ||
                roles.contains(Role::index));
    }
};

using Uses = std::map<std::string_view, Use>;

void add_other_names(const Code& code, int index, const Uses& uses, Edits& edits) {
    const Lexeme token = code.token(index);
    const Role role = role_at(code, index);
    const Statement* function = code.function_at(token.line);
    const int kin_cost = role == Role::limit && is_loop_line(code, token.line) ? 3 : 5;
    for (const auto& [name, use] : uses) {
        const bool is_near = use.functions.contains(function);
        const bool is_visible = is_near || use.functions.contains(nullptr) || role == Role::member;
        const bool is_kin = use.roles.contains(role) &&
                            (role != Role::scalar || use.roles == uses.at(token.text).roles);
        const bool fits = role != Role::array && role != Role::member && use.is_plain_value();
        if (name == token.text || !is_visible || (!is_kin && !fits)) continue;
        const int cost = (is_kin ? kin_cost : 7) + (is_near || role == Role::limit ? 0 : 1);
        edits.push_back(replacement(EditKind::variable, cost, token, std::string(name)));
    }
}

// A whole initial value or argument.
bool is_start(const Code& code, int index) {
    return code.token(index - 1).is({"=", "(", ","}) && code.token(index + 1).is({";", ",", ")"});
}

bool is_compared(const Code& code, int index) {
    return code.token(index - 1).is({"==", "!="}) && !code.token(index + 1).is({"["});
}

// A variable where 0 or 1 stands, as for a loop that starts over when it should go on.
void add_names_for_constant(const Code& code, int index, const Uses& uses, Edits& edits) {
    const Lexeme token = code.token(index);
    const int cost = is_loop_line(code, token.line) ? 6 : 8;
    for (const auto& [name, use] : uses) {
        if (use.is_plain_value() && use.functions.contains(code.function_at(token.line)))
            edits.push_back(replacement(EditKind::variable, cost, token, std::string(name)));
    }
}

void add_variable_edits(const Code& code, Edits& edits) {
    Uses uses;
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        if (token.kind != TokenKind::name) continue;
        uses[token.text].roles.insert(role_at(code, index));
        uses[token.text].functions.insert(code.function_at(token.line));
    }
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        const bool may_be_constant = is_start(code, index) || is_compared(code, index);
        if (may_be_constant && token.is({"0", "1"}))
            add_names_for_constant(code, index, uses, edits);
        if (role_at(code, index) == Role::none) continue;
        add_other_names(code, index, uses, edits);
        if (!may_be_constant) continue;
        const int cost = is_start(code, index) && is_loop_line(code, token.line) ? 3 : 5;
        for (const char* start : {"0", "1"})
            edits.push_back(replacement(EditKind::variable, cost, token, start));
    }
}

// a[i][j] for a[j][i], and f(x, y) for f(y, x).
void add_exchanges(const Code& code, Edits& edits) {
    const auto exchange = [&](int first, int first_end, int second, int second_end, int cost) {
        const Splice one{code.token(first).start, code.token(first_end - 1).end(), ""};
        const Splice other{code.token(second).start, code.token(second_end - 1).end(), ""};
        edits.push_back(
            {EditKind::variable,
             cost,
             code.token(first).line,
             {{one.start, one.end, std::string(code.between(other.start, other.end))},
              {other.start, other.end, std::string(code.between(one.start, one.end))}}});
    };
    for (int index = 0; index < code.token_count(); ++index) {
        const int close = code.partner(index);
        if (code.token(index).is({"["}) && close > index + 1 && code.token(close + 1).is({"["}) &&
            code.partner(close + 1) > close + 2) {
            exchange(index + 1, close, close + 2, code.partner(close + 1),
                     is_declared(code, index - 1) || code.token(index - 2).is({"new"}) ? 3 : 4);
        }
        const bool joins_names = code.token(index - 1).kind == TokenKind::name &&
                                 code.token(index + 1).kind == TokenKind::name;
        if (joins_names && code.token(index).is({",", ">>"}) &&
            !code.token(index + 2).is({"[", "(", "."}))
            exchange(index - 1, index, index + 1, index + 2, 4);
    }
}

}  // namespace

void add_operand_edits(const Code& code, Edits& edits) {
    add_number_edits(code, edits);
    add_capacity_edits(code, edits);
    add_offsets(code, edits);
    add_variable_edits(code, edits);
    add_exchanges(code, edits);
}

}  // namespace unstuck::judge
