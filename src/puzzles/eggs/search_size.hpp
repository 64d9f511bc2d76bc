#pragma once

#include "kit/search_size.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {

SearchSize search_size(const Tray& tray);

}  // namespace unstuck::eggs
