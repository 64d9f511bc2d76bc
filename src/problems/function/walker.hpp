// A function's arguments as a row of bounded integers, so that the one maker and the one shrinker
// serve them. A list is its length and its items, a letter is its place in the alphabet, and a word
// is its place among the choices.
#pragma once

#include "input/shape.hpp"
#include "problems/function/constraint.hpp"

namespace unstuck::functions {

// Its texts are one JSON value a line. Fields are named as in constraints: n, len(a), a[i].
input::Walker walker_for(Constraints constraints, const Schema& schema);

}  // namespace unstuck::functions
