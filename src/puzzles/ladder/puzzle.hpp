#pragma once

#include "kit/puzzle.hpp"

namespace unstuck::ladder {

Puzzle describe();

}  // namespace unstuck::ladder
