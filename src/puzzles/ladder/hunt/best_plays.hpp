// Finds every best plan of an official board, to see what they have in common.
#pragma once

#include <vector>

#include "puzzles/ladder/rules/grid.hpp"

namespace unstuck::ladder {

// A place where a rung could go, and the two tokens that pass it, the lower first.
struct Opening {
    Rung place;
    int first_token;
    int second_token;
};

// In reading order.
std::vector<Opening> openings_of(const Grid& grid);

struct BestPlayStats {
    int best_plans = 0;
    std::vector<Rung> forced;  // the rungs of every best plan, in reading order
};

// Takes the board's answer, from 0 to 3.
BestPlayStats best_play_stats(const Board& board, int answer);

}  // namespace unstuck::ladder
