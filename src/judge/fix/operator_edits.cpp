// Edits of operators, keywords and types.
#include <array>
#include <map>

#include "base/format.hpp"
#include "judge/fix/edits.hpp"

namespace unstuck::judge {
namespace {

struct Substitution {
    std::string_view from;
    std::string_view to;
    int cost;
    EditKind kind = EditKind::other;
};

constexpr EditKind compares = EditKind::comparison;
constexpr EditKind widens = EditKind::capacity;

constexpr auto substitutions = std::to_array<Substitution>({
    {"<", "<=", 1, compares},
    {"<=", "<", 1, compares},
    {">", ">=", 1, compares},
    {">=", ">", 1, compares},
    {"==", "<=", 3, compares},
    {"==", ">=", 3, compares},
    {"==", "!=", 4, compares},
    {"!=", "==", 4, compares},
    {"===", "<=", 3, compares},
    {"===", ">=", 3, compares},
    {"===", "!==", 4, compares},
    {"!==", "===", 4, compares},
    {"==", ">", 4, compares},
    {"!=", ">", 4, compares},
    {"!=", "<", 5, compares},
    {"<", ">", 5, compares},
    {">", "<", 5, compares},
    {"<=", ">=", 5, compares},
    {">=", "<=", 5, compares},
    {"<=", ">", 5, compares},
    {">", "<=", 5, compares},
    {"<=", "==", 6, compares},
    {">=", "==", 6, compares},
    {"<", "!=", 6, compares},
    {">", "!=", 6, compares},
    {"&&", "||", 3},
    {"||", "&&", 3},
    {"and", "or", 3},
    {"or", "and", 3},
    {"!", "", 5},
    {"not", "", 5},
    {"+", "-", 5},
    {"-", "+", 5},
    {"+=", "-=", 5},
    {"-=", "+=", 5},
    {"++", "--", 6},
    {"--", "++", 6},
    {"+=", "=", 5},
    {"=", "+=", 7},
    {"*", "+", 7},
    {"+", "*", 7},
    {"%", "/", 7},
    {"/", "%", 7},
    {"min", "max", 3},
    {"max", "min", 3},
    {"true", "false", 4},
    {"false", "true", 4},
    {"True", "False", 4},
    {"False", "True", 4},
    {"break", "continue", 3},
    {"continue", "break", 3},
    {"return", "continue", 4},
    {"continue", "return", 5},
    {"break", "return", 5},
    {"elif", "if", 4},
    {"pop", "popleft", 4},
    {"pop", "shift", 5},
    {"permutations", "combinations", 3},
    {"short", "int", 2, widens},
    {"char", "int", 4, widens},
    {"byte", "int", 2, widens},
    {"float", "double", 3, widens},
});

// Marks the angle brackets of `vector<pair<int, int>>`, between which stand only names and commas.
std::vector<bool> type_brackets(const Code& code) {
    std::vector<bool> marked(code.token_count());
    for (int first = 0; first < code.token_count() && !code.is_python(); ++first) {
        if (!code.token(first).is({"<"})) continue;
        int depth = 0;
        for (int index = first; code.token(index).line == code.token(first).line; ++index) {
            const Lexeme token = code.token(index);
            if (token.kind == Lexeme::Kind::symbol &&
                !token.is({"<", ">", ">>", ",", "::", "[", "]", "*"}))
                break;
            depth += token.is({"<"}) ? 1 : token.is({">"}) ? -1 : token.is({">>"}) ? -2 : 0;
            if (depth > 0) continue;
            std::fill(marked.begin() + first, marked.begin() + index + 1, true);
            break;
        }
    }
    return marked;
}

void add_substitutions(const Code& code, Edits& edits) {
    const std::vector<bool> in_type = type_brackets(code);
    // A wrong idea of a limit shows wherever something is compared with it: `< 0` and `>= 0` alike.
    std::map<std::string, Edit> everywhere;
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        for (const auto& [from, to, cost, kind] : substitutions) {
            if (token.text != from || (in_type[index] && kind != widens)) continue;
            Edit edit = replacement(kind, cost, token, std::string(to));
            if (token.is({"not"})) edit.splices[0].end = code.token(index + 1).start;
            if (cost == 1) {
                const std::string key =
                    formatted("{} {}", token.is({"<", ">="}), code.token(index + 1).text);
                everywhere.try_emplace(key, Edit{kind, 3, token.line, {}})
                    .first->second.splices.push_back(edit.splices[0]);
            }
            edits.push_back(std::move(edit));
        }
        if (code.is_python() && token.is({"/"}))
            edits.push_back(replacement(EditKind::other, 3, token, "//"));
        if (token.is({"else"}) && code.token(index + 1).is({"if"})) {
            edits.push_back(
                {EditKind::other, 4, token.line, {{token.start, code.token(index + 1).start, ""}}});
        }
        if (code.syntax() == Syntax::javascript && token.is({"sort"}) &&
            code.token(index + 2).is({")"})) {
            edits.push_back(
                replacement(EditKind::insertion, 1, code.token(index + 2), "(a, b) => a - b)"));
        }
    }
    for (const auto& [key, edit] : everywhere) {
        if (edit.splices.size() > 1) edits.push_back(edit);
    }
}

// The first token of the operand that ends at `index`, or with step 1 the last of the one that
// starts there.
int operand_edge(const Code& code, int index, int step) {
    for (;; index += step) {
        if ((code.partner(index) - index) * step > 0) index = code.partner(index);
        const Lexeme next = code.token(index + step);
        const bool leaves_bracket =
            next.text.empty() || (code.partner(index + step) - index - step) * step < 0;
        if (leaves_bracket ||
            (code.is_python() && next.line != code.token(index).line && code.opener(index) < 0) ||
            next.is({"&&", "||", "and", "or", "if", "elif", "while", "return", "else", ";", ":",
                     "?", ",", "="}))
            return index;
    }
}

void add_dropped_conditions(const Code& code, Edits& edits) {
    for (int index = 1; index + 1 < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        if (!token.is({"&&", "||", "and", "or"})) continue;
        const std::size_t left = code.token(operand_edge(code, index - 1, -1)).start;
        const std::size_t right = code.token(operand_edge(code, index + 1, 1)).end();
        edits.push_back(
            {EditKind::removal, 3, token.line, {{left, code.token(index + 1).start, ""}}});
        edits.push_back(
            {EditKind::removal, 3, token.line, {{code.token(index - 1).end(), right, ""}}});
    }
}

}  // namespace

// One line's `int`, or all of them together with the formats that read and print them.
void add_wider_types(const Code& code, Edits& edits) {
    if (code.is_python() || code.syntax() == Syntax::javascript) return;
    const std::string wide = code.syntax() == Syntax::java ? "long" : "long long";
    std::vector<Splice> formats;
    for (int index = 0; index < code.token_count() && code.syntax() != Syntax::java; ++index) {
        const Lexeme format = code.token(index);
        for (std::size_t at = 0; (at = format.text.find("%d", at)) != format.text.npos; at += 2)
            formats.push_back({format.start + at, format.start + at + 2, "%lld"});
    }
    Edit all{widens, 5, -1, formats};
    for (int index = 0; index < code.token_count(); ++index) {
        const Lexeme token = code.token(index);
        if (!token.is({"int"}) || code.token(index + 1).is({"main"}) ||
            code.token(index - 1).is({"long", "short"}))
            continue;
        const Splice splice{token.start, token.end(), wide};
        all.splices.push_back(splice);
        if (code.token(index - 2).is({"for"})) continue;
        if (all.line < 0) all.line = token.line;
        if (edits.empty() || edits.back().kind != widens || edits.back().line != token.line)
            edits.push_back({widens, 4, token.line, {}});
        edits.back().splices.push_back(splice);
    }
    if (all.line >= 0) edits.push_back(std::move(all));
}

void add_operator_edits(const Code& code, Edits& edits) {
    add_wider_types(code, edits);
    add_substitutions(code, edits);
    add_dropped_conditions(code, edits);
}

}  // namespace unstuck::judge
