#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unstuck::eggs {

// Trays with fewer eggs, or as many and a lower sum of values.
std::vector<std::string> smaller_trays(std::string_view input);

}  // namespace unstuck::eggs
