#include "judge/fix/places.hpp"

#include "base/format.hpp"

namespace unstuck::judge {
namespace {

bool has_room(const Code& code, const Statement& statement) {
    if (code.is_python()) return true;
    const bool may_stand_alone = statement.parent || code.syntax() == Syntax::javascript;
    return may_stand_alone &&
           (code.token(statement.first_token - 1).is({"{", "}", ";"}) || !statement.parent);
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
    return {place.offset, place.offset, text};
}

Splice line_at_place(const Place& place, const Code& code, std::string_view statement) {
    const bool needs_end = !code.is_python() && !statement.ends_with(';');
    return {place.offset, place.offset,
            formatted("{}{}{}\n", place.indent, statement, needs_end ? ";" : "")};
}

}  // namespace unstuck::judge
