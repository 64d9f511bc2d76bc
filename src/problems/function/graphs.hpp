// Lists of edges: rows whose first two numbers are nodes.
#pragma once

#include "problems/function/constraint.hpp"

namespace unstuck::functions {

// For `simple`, `connected` and `tree`. The nodes are all that `known` allows in those two columns.
bool graph_obeys(const Constraint& constraint, const Arguments& arguments,
                 const Constraints& known);

// Drops or redirects edges until it holds, if there are enough of them. A legal list stays as it
// is.
void mend_graph(const Constraint& constraint, Arguments& arguments, const Constraints& known);

}  // namespace unstuck::functions
