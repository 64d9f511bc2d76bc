#pragma once

#include <span>

#include "kit/picture/playfield.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin::picture {

// The blows must be legal.
Playfield next_moves(const Ice& ice, std::span<const int> blows);
Playfield edits(const Ice& ice);

}  // namespace unstuck::penguin::picture
