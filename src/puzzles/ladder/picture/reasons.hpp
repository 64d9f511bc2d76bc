// Why no fewer rungs will do, and what lies behind an answer of -1.
#pragma once

#include <span>
#include <vector>

#include "unstuck/ladder.hpp"

namespace unstuck::ladder::picture {

// The board solved without a cap, as far as a short search gets.
Solution<Rung> look_past_cap(const Board& board, SearchOptions options, int max_added, int bound);

// One sentence on what -1 means here.
Text no_plan_text(const Outcome& uncapped, int max_added);

// `uncapped` is what is known of the fewest rungs, whatever the cap.
std::vector<Text> why_no_fewer(std::span<const int> arrival, const Outcome& uncapped);

}  // namespace unstuck::ladder::picture
