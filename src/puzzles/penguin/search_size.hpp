#pragma once

#include "kit/search_size.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin {

SearchSize search_size(const Ice& ice);

}  // namespace unstuck::penguin
