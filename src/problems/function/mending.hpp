// Chance seldom makes a long list distinct, sorted or a tree. So a value is drawn freely and then
// put right, in a way that leaves a legal value as it is: the shrinker's steps survive it.
#pragma once

#include "problems/function/constraint.hpp"
#include "problems/function/ranges.hpp"

namespace unstuck::functions {

// Does what it can for the constraints on one parameter that has just been drawn.
void mend(int parameter, Arguments& arguments, const Constraints& constraints, const Ranges& ranges,
          const std::string& alphabet);

}  // namespace unstuck::functions
