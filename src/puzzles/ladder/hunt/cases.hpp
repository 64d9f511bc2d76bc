// The tests that are constructed, not selected.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "kit/hunt/test_plan.hpp"

namespace unstuck::ladder {

std::vector<TestCase> smallest_boards();
std::vector<TestCase> extreme_boards(Random& random);

}  // namespace unstuck::ladder
