#pragma once

#include <string_view>

#include "kit/search_size.hpp"

namespace unstuck::ladder {

SearchSize search_size(std::string_view input);

}  // namespace unstuck::ladder
