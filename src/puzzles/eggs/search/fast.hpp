#pragma once

#include "base/search_control.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {

// The best plan with a proof, or, when `control` stops the search, a legal plan and true bounds.
Solution<Hit> solve_fast(const Tray& tray, SearchControl& control);

}  // namespace unstuck::eggs
