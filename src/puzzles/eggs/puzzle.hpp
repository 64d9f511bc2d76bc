#pragma once

#include "kit/puzzle.hpp"

namespace unstuck::eggs {

Puzzle describe();

}  // namespace unstuck::eggs
