// What a piece of C, C++, Java or JavaScript sets. Such a variable is surely in scope and has a
// value just afterwards, so no table of declarations is needed to show it.
#pragma once

#include <vector>

#include "source/lexer.hpp"

namespace unstuck {

// Each is a name with any members and subscripts, and can be evaluated again with no effect.
using Watches = std::vector<Lexemes::Range>;

// Of one statement, or one part of a loop's head.
Watches watches_in(const Lexemes& code, Lexemes::Range statement, Syntax syntax);

// The named parameters inside the bracket at `open`.
Watches parameters_in(const Lexemes& code, int open, Syntax syntax);

// The first token of the name with members and subscripts that ends at `last`; -1 if none does.
int start_of_place(const Lexemes& code, int last);

// Whether it holds no assignment, and no call but to a few that only look.
bool has_no_effect(const Lexemes& code, Lexemes::Range range);

}  // namespace unstuck
