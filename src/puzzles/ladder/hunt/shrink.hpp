#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace unstuck::ladder {

// Boards with fewer lines, rows or rungs; last, the same board with its rungs in reading order.
std::vector<std::string> smaller_boards(std::string_view input);

}  // namespace unstuck::ladder
