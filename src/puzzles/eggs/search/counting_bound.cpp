#include "puzzles/eggs/search/counting_bound.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace unstuck::eggs::search {

int parity_bound(std::span<const Egg> eggs) {
    const int count = static_cast<int>(eggs.size());
    const bool in_pairs = std::ranges::max(eggs, {}, &Egg::durability).durability <=
                          std::ranges::min(eggs, {}, &Egg::weight).weight;
    return in_pairs ? count - count % 2 : count;
}

int counting_bound(std::span<const Egg> eggs) {
    const int count = static_cast<int>(eggs.size());
    if (count == 1) return 0;
    std::vector<std::int64_t> weights(count);
    std::ranges::transform(eggs, weights.begin(), &Egg::weight);
    std::ranges::sort(weights, std::greater());

    std::vector<std::int64_t> needs(count);
    std::ranges::transform(eggs, needs.begin(), [&](const Egg& egg) {
        return std::max<std::int64_t>(0,
                                      egg.durability - weights[egg.weight == weights[0] ? 1 : 0]);
    });
    std::ranges::sort(needs);

    std::vector<std::int64_t> dealt_by(count + 1);  // [k]: the most that k turns can deal
    std::partial_sum(weights.begin(), weights.end(), dealt_by.begin() + 1);
    std::int64_t turns_left = count;
    std::int64_t weight_left = dealt_by.back();
    for (int broken = 0; broken < count; ++broken) {
        turns_left -= std::ranges::lower_bound(dealt_by, needs[broken]) - dealt_by.begin();
        weight_left -= needs[broken];
        if (turns_left < 0 || weight_left < 0) return broken;
    }
    return count;
}

}  // namespace unstuck::eggs::search
