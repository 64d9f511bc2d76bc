#pragma once

#include "kit/search_size.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

SearchSize search_size(const Board& board);

}  // namespace unstuck::ladder
