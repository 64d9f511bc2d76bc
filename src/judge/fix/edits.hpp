// The small changes that mend real programs. They also serve as mutations, to measure the tests.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/hunt/edit_kind.hpp"
#include "source/code.hpp"

namespace unstuck::judge {

struct Edit {
    EditKind kind;
    int cost;                     // from 1, for what a person tries first, to about 9
    int line;                     // from 0
    std::vector<Splice> splices;  // they do not overlap
};

using Edits = std::vector<Edit>;

// Cheapest first. No edit adds a condition, so none can single out a test.
Edits edits_of(const Code& code);

// One file each.
void add_operator_edits(const Code& code, Edits& edits);
void add_operand_edits(const Code& code, Edits& edits);
void add_statement_edits(const Code& code, Edits& edits);
void add_missing_statements(const Code& code, Edits& edits);
void add_print_edits(const Code& code, Edits& edits);

// Part of add_operator_edits. The last one widens every `int`.
void add_wider_types(const Code& code, Edits& edits);

Edit replacement(EditKind kind, int cost, const Lexeme& token, std::string text);

bool prints(const Code& code, const Statement& statement);

// Where a statement can be put.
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
