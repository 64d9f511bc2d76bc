#pragma once

#include "base/search_control.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {

Solution<Hit> solve_plain(const Tray& tray, SearchControl& control);

}  // namespace unstuck::eggs
