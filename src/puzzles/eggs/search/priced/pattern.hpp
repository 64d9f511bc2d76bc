#pragma once

#include <vector>

#include "puzzles/eggs/search/plan.hpp"

namespace unstuck::eggs::search {

// A game as one egg sees it.
struct Pattern {
    int target = no_egg;  // `no_egg` when its turn passes
    bool breaks = false;
    std::vector<int> hitters{};  // in turn order

    friend bool operator==(const Pattern&, const Pattern&) = default;
};

}  // namespace unstuck::eggs::search
