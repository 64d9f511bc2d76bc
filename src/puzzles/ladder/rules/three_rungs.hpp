#pragma once

#include "base/search_control.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

// The fewest rungs when three or fewer will do, else `no_plan`. O(N + M + H).
Solution<Rung> solve_within_three(const Board& board, SearchControl& control);

}  // namespace unstuck::ladder
