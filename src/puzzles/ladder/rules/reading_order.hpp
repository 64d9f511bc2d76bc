#pragma once

#include <span>

#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

// Sorts rungs that lie on a board of this size, in linear time and in place.
void sort_into_reading_order(std::span<Rung> rungs, int lines, int rows);

}  // namespace unstuck::ladder
