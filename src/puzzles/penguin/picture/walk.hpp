#pragma once

#include "puzzles/penguin/picture/outline.hpp"
#include "kit/picture/scene.hpp"

namespace unstuck::penguin::picture {

// The depth-first walk out from the penguin that measures the supports.
SearchView walk_view(const Ice& ice, const Outline& outline);

}  // namespace unstuck::penguin::picture
