// All that we take a problem's inputs to obey, and the file in which a learner corrects it.
#pragma once

#include <string>
#include <vector>

#include "problems/function/constraint.hpp"
#include "source/source.hpp"
#include "unstuck/text.hpp"

namespace unstuck::functions {

struct Assumptions {
    Constraints constraints;
    std::vector<std::string> unread{};  // the statement's lines that gave none of them
    bool are_vouched_for = false;       // they come from the user's file
};

// From the prose and the examples.
Assumptions assumptions_of(const Statement& statement);

// The file's lines replace all that was inferred of the parameters that they name, but for a range
// that they leave open. Throws Failure for a line that is not understood or that an example breaks.
Assumptions assumptions_of(const Statement& statement, const Source& file);

// As a file that reads back to the same, with a comment on where each line came from.
Text assumptions_text(const Assumptions& assumptions, const Statement& statement);

}  // namespace unstuck::functions
