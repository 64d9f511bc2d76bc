#pragma once

#include "kit/picture/scene.hpp"
#include "puzzles/ladder/picture/window.hpp"

namespace unstuck::ladder::picture {

// The calls of the plain method. The window must show the whole board.
SearchView backtracking_view(const Board& board, const Window& window, int max_added,
                             const SearchOptions& options);

}  // namespace unstuck::ladder::picture
