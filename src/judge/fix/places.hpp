// Where a statement can be put.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/fix/edits.hpp"

namespace unstuck::judge {

struct Place {
    std::size_t offset;
    std::string_view indent;
    int line;  // of the statement beside it
};

// Nothing beside the lone body of an `if` or a loop that has no braces.
std::optional<Place> place_before(const Code& code, const Statement& statement);
std::optional<Place> place_after(const Code& code, const Statement& statement);

// The lines from `first` to `last`, indented for their new place.
Splice copy_to(const Place& place, const Code& code, const Statement& first, const Statement& last);
// A new line, with a semicolon where the language has them.
Splice line_at_place(const Place& place, const Code& code, std::string_view statement);

}  // namespace unstuck::judge
