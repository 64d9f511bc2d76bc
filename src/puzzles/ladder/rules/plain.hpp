#pragma once

#include "base/search_control.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

Solution<Rung> solve_plain(const Board& board, int max_added, SearchControl& control);

}  // namespace unstuck::ladder
