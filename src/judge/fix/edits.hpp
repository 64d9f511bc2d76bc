// The small changes that mend real programs. They also serve as mutations, to measure the tests.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/hunt/edit_kind.hpp"
#include "source/code.hpp"

namespace unstuck::judge {

struct Splice {
    std::size_t start;
    std::size_t end;
    std::string text;
};

struct Edit {
    EditKind kind;
    int cost;                     // from 1, for what a person tries first, to about 9
    int line;                     // from 0
    std::vector<Splice> splices;  // they do not overlap
};

using Edits = std::vector<Edit>;

// Cheapest first. No edit adds a condition, so none can single out a test.
Edits edits_of(const Code& code);

std::string applied(const Edit& edit, std::string text);

// One file each.
void add_operator_edits(const Code& code, Edits& edits);
void add_operand_edits(const Code& code, Edits& edits);
void add_statement_edits(const Code& code, Edits& edits);
void add_missing_statements(const Code& code, Edits& edits);
void add_print_edits(const Code& code, Edits& edits);

Edit replacement(EditKind kind, int cost, const CodeToken& token, std::string text);

}  // namespace unstuck::judge
