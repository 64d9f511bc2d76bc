#include "judge/fix/edits.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace unstuck::judge {

namespace {

bool has_room(const Code& code, const Statement& statement) {
    if (code.is_python()) return true;
    const bool may_stand_alone = statement.parent || code.syntax() == Syntax::javascript;
    return may_stand_alone &&
           (code.token(statement.first_token - 1).is({"{", "}", ";"}) || !statement.parent);
}

// The last line of a file may lack its line feed.
Splice insertion_at(const Place& place, const Code& code, const std::string& lines) {
    const bool starts_line = place.offset == 0 || code.between(0, place.offset).ends_with('\n');
    return {place.offset, place.offset, starts_line ? lines : "\n" + lines};
}

}  // namespace

std::optional<Place> place_before(const Code& code, const Statement& statement) {
    return has_room(code, statement)
               ? std::optional<Place>({statement.start, statement.indent, statement.first_line})
               : std::nullopt;
}

std::optional<Place> place_after(const Code& code, const Statement& statement) {
    return has_room(code, statement)
               ? std::optional<Place>({statement.end, statement.indent, statement.last_line})
               : std::nullopt;
}

Splice copy_to(const Place& place, const Code& code, const Statement& first,
               const Statement& last) {
    std::string text;
    for (const std::string_view line : lines_of(code.between(first.start, last.end))) {
        text += line.starts_with(first.indent) && !line.empty()
                    ? formatted("{}{}\n", place.indent, line.substr(first.indent.size()))
                    : formatted("{}\n", line);
    }
    return insertion_at(place, code, text);
}

Splice line_at_place(const Place& place, const Code& code, std::string_view statement) {
    const bool needs_end = !code.is_python() && !statement.ends_with(';');
    return insertion_at(place, code,
                        formatted("{}{}{}\n", place.indent, statement, needs_end ? ";" : ""));
}

bool prints(const Code& code, const Statement& statement) {
    return code.line_has(statement.first_line,
                         {"print", "printf", "println", "cout", "puts", "putchar", "console"});
}

Edits edits_of(const Code& code) {
    Edits edits;
    for (const auto add : {add_operator_edits, add_operand_edits, add_statement_edits,
                           add_missing_statements, add_print_edits})
        add(code, edits);
    for (Edit& edit : edits) {
        // A program that passes the samples seldom misreads its input.
        if (code.line_has(edit.line,
                          {"input", "scanf", "cin", "readLine", "nextToken", "nextInt", "split"}))
            edit.cost += 2;
    }
    std::ranges::stable_sort(edits, {}, &Edit::cost);
    return edits;
}

Edit replacement(EditKind kind, int cost, const Lexeme& token, std::string text) {
    return {kind, cost, token.line, {{token.start, token.end(), std::move(text)}}};
}

}  // namespace unstuck::judge
