// The tests that are made rather than sifted.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "puzzles/examiner.hpp"

namespace unstuck::ladder {

std::vector<TestCase> smallest_boards();
std::vector<TestCase> extreme_boards(Random& random);

}  // namespace unstuck::ladder
