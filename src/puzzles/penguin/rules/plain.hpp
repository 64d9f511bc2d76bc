#pragma once

#include "base/search_control.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin {

Solution<int> solve_plain(const Ice& ice, bool with_moves, SearchControl& control);

}  // namespace unstuck::penguin
