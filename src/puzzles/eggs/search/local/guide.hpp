#pragma once

#include <vector>

namespace unstuck::eggs::search {

// Advice for the local search. It only steers, so it need not be right.
struct Guide {
    std::vector<float> break_chances{};
    // Lists to draw from, in which the more promising eggs appear more often. An egg among its
    // own targets means a pass. A list may be empty.
    std::vector<std::vector<int>> targets{};
    std::vector<std::vector<int>> hitters{};
};

}  // namespace unstuck::eggs::search
