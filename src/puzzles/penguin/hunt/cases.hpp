// The tests that are constructed, not selected.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "kit/hunt/test_plan.hpp"

namespace unstuck::penguin {

std::vector<TestCase> smallest_trees();
std::vector<TestCase> extreme_trees(Random& random);

}  // namespace unstuck::penguin
