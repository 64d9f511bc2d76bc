#pragma once

#include <vector>

#include "puzzles/sieve.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

// What a board with this answer would show, mistakes aside.
std::vector<Trait> traits_of(const Board& board, int answer);

}  // namespace unstuck::ladder
