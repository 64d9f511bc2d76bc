#pragma once

#include <vector>

#include "base/random.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {

// Makes up a play first and the durabilities afterwards, so that every egg takes its turn and ends
// at exactly 0. Weights are close, so no egg can do with fewer blows; then there is none to spare,
// and another play breaks all only if its weights happen to have the same sums.
std::vector<Egg> planted_tray(int count, Random& random);

}  // namespace unstuck::eggs
