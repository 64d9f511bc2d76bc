#pragma once

#include <string_view>

#include "puzzles/search_size.hpp"

namespace unstuck::ladder {

SearchSize search_size(std::string_view input);

}  // namespace unstuck::ladder
