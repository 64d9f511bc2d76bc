#pragma once

#include "kit/picture/scene.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs::picture {

// The calls of the plain method.
SearchView backtracking_view(const Tray& tray, const SearchOptions& options);

}  // namespace unstuck::eggs::picture
