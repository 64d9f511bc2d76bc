#pragma once

#include <span>

#include "kit/picture/playfield.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs::picture {

// The hits must be legal.
Playfield next_moves(const Tray& tray, std::span<const Hit> hits);
Playfield edits(const Tray& tray);

}  // namespace unstuck::eggs::picture
