#pragma once

#include <vector>

#include "kit/hunt/test_selector.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

// What a board with this answer would show, mistakes aside.
std::vector<Feature> features_of(const Board& board, int answer);

}  // namespace unstuck::ladder
