#pragma once

#include "base/search_control.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

// The fewest rungs to add, up to `max_added`, for any board with N x H <= 1,000,000. The moves are
// in reading order. docs/algorithms.md explains the methods.
Solution<Rung> solve_fast(const Board& board, int max_added, SearchControl& control);

}  // namespace unstuck::ladder
