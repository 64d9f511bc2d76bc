#pragma once

#include "kit/puzzle.hpp"

namespace unstuck::penguin {

Puzzle describe();

}  // namespace unstuck::penguin
