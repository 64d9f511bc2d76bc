#include "puzzles/eggs/search/memo/damage_levels.hpp"

#include <algorithm>
#include <limits>

namespace unstuck::eggs::search {

DamageLevels::DamageLevels(std::span<const Egg> eggs) : sums_{0} {
    constexpr std::size_t most_sums = 512;
    const int toughest = std::ranges::max(eggs, {}, &Egg::durability).durability;
    // For each egg, the first sum to which its weight has not been added yet.
    std::vector<std::size_t> next(eggs.size());
    while (sums_.back() < toughest && sums_.size() < most_sums) {
        int least = std::numeric_limits<int>::max();
        for (std::size_t egg = 0; egg < eggs.size(); ++egg) {
            while (sums_[next[egg]] + eggs[egg].weight <= sums_.back()) ++next[egg];
            least = std::min(least, sums_[next[egg]] + eggs[egg].weight);
        }
        sums_.push_back(least);
    }
}

int DamageLevels::rounded_up(int durability) const {
    if (durability <= 0) return 0;
    return durability > sums_.back() ? durability : *std::ranges::lower_bound(sums_, durability);
}

}  // namespace unstuck::eggs::search
