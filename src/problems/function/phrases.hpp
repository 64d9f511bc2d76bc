// What a line of prose says besides bounds: alphabets, choices, distinctness, order and graphs.
// A key word proposes a constraint on the parameters that the line names, or on all of them when it
// names none, and the examples say which of those are meant.
#pragma once

#include <string>

#include "problems/function/knowledge.hpp"
#include "problems/function/sentence.hpp"

namespace unstuck::functions {

// The examples may break these; the caller decides what that means. `topic` is the list that the
// lines before spoke of, or -1.
Constraints proposed_by(const std::string& line, const Sentence& sentence,
                        const Knowledge& knowledge, int topic);

}  // namespace unstuck::functions
