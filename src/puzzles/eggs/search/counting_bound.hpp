// Bounds that only count turns and weight.
//
// An egg's own turn costs it at most the heaviest other weight. The rest of its durability, its
// `need`, must come from the turns of others, and each turn serves one target. So the eggs that
// break need no more turns, and no more weight, than the whole eggs still to be held can give.
// The k smallest needs are the cheapest k in both respects: if they do not fit, no k eggs break.
#pragma once

#include <span>
#include <vector>

#include "unstuck/eggs.hpp"

namespace unstuck::eggs::search {

class CountingBound {
public:
    explicit CountingBound(std::span<const Egg> eggs);

    // At most this many of the whole eggs can still break when `held` is the next to be picked up.
    // `left` is each egg's remaining durability. O(N log N), without allocating.
    int breakable(std::span<const int> left, int held);

private:
    std::span<const Egg> eggs_;
    std::vector<int> heaviest_first_;
    std::vector<long long> weight_of_turns_;  // [k]: the most that k turns can deal
    std::vector<int> needs_;
    bool breaks_in_pairs_ = false;
};

}  // namespace unstuck::eggs::search
