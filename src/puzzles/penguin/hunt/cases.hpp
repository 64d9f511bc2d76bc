// The tests that are made rather than sifted.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "puzzles/examiner.hpp"

namespace unstuck::penguin {

std::vector<TestCase> smallest_trees();
std::vector<TestCase> extreme_trees(Random& random);

}  // namespace unstuck::penguin
