#pragma once

#include <span>
#include <vector>

#include "unstuck/eggs.hpp"

namespace unstuck::eggs::search {

inline constexpr int no_egg = -1;

// A legal, finished game.
struct Plan {
    std::vector<int> targets{};  // by held egg; `no_egg` where the turn passes
    int broken = 0;
};

// Plays the game with each egg aiming at `preferred[egg]`. A target that the rules do not allow
// gives way to the weakest whole egg, so any targets yield a plan. O(N log N).
Plan play_targets(std::span<const Egg> eggs, std::span<const int> preferred);

std::vector<Hit> hits_of(const Plan& plan);

}  // namespace unstuck::eggs::search
