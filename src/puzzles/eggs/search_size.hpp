#pragma once

#include <string_view>

#include "kit/search_size.hpp"

namespace unstuck::eggs {

SearchSize search_size(std::string_view input);

}  // namespace unstuck::eggs
