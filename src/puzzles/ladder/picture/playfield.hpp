#pragma once

#include <span>

#include "kit/picture/playfield.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder::picture {

// The added rungs must be legal.
Playfield next_moves(const Board& board, int max_added, std::span<const Rung> added);
Playfield edits(const Board& board);

}  // namespace unstuck::ladder::picture
