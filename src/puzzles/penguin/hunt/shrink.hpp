#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unstuck::penguin {

// Trees with fewer blocks; last, for a small one, the same tree with its links in order.
std::vector<std::string> smaller_trees(std::string_view input);

}  // namespace unstuck::penguin
