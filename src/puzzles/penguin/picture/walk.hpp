#pragma once

#include "kit/picture/scene.hpp"
#include "puzzles/penguin/picture/outline.hpp"

namespace unstuck::penguin::picture {

// The depth-first walk out from the penguin that measures the supports.
SearchView walk_view(const Ice& ice, const Outline& outline);

}  // namespace unstuck::penguin::picture
