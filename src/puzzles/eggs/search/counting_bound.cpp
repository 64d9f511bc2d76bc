#include "puzzles/eggs/search/counting_bound.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace unstuck::eggs::search {
namespace {

int heaviest_other(std::span<const WholeEgg> whole, std::size_t egg) {
    return whole[egg == 0 ? 1 : 0].weight;
}

bool is_odd(std::span<const WholeEgg> whole) {
    bool odd = false;
    for (std::size_t egg = 0; egg < whole.size(); ++egg) {
        const int lightest_other = whole[whole.size() - (egg + 1 == whole.size() ? 2 : 1)].weight;
        const int survived = (whole[egg].durability - 1) / lightest_other;
        if (survived != (whole[egg].durability - 1) / heaviest_other(whole, egg)) return false;
        odd ^= survived % 2 == 0;
    }
    return odd;
}

std::int64_t sum_of_least(std::vector<std::int64_t>& values, int count) {
    if (count < std::ssize(values)) std::ranges::nth_element(values, values.begin() + count);
    return std::accumulate(values.begin(), values.begin() + count, std::int64_t{0});
}

std::vector<WholeEgg> heaviest_first(std::span<const Egg> eggs) {
    std::vector<WholeEgg> whole;
    whole.reserve(eggs.size());
    for (const Egg& egg : eggs) whole.push_back({egg, true});
    std::ranges::sort(whole, std::greater(), &Egg::weight);
    return whole;
}

}  // namespace

bool has_odd_collisions(std::span<const Egg> eggs) {
    return eggs.size() > 1 && is_odd(heaviest_first(eggs));
}

bool may_break(std::span<const WholeEgg> whole, int wanted) {
    if (wanted <= 0) return true;
    if (wanted > std::ssize(whole) || whole.size() == 1) return false;
    if (wanted == std::ssize(whole) && is_odd(whole)) return false;

    // Kept between calls, since a search comes here at every node.
    thread_local std::vector<std::int64_t> dealt_by;  // [k]: the most that k turns can deal
    thread_local std::vector<std::int64_t> needs;
    thread_local std::vector<std::int64_t> turns;
    dealt_by.assign(1, 0);
    for (const WholeEgg& egg : whole) {
        if (egg.has_turn) dealt_by.push_back(dealt_by.back() + egg.weight);
    }
    const auto turns_for = [](std::int64_t need) {
        return std::ranges::lower_bound(dealt_by, need) - dealt_by.begin();
    };
    needs.clear();
    turns.clear();
    std::size_t heavier_turns = 0;
    for (std::size_t index = 0; index < whole.size(); ++index) {
        const WholeEgg& egg = whole[index];
        const int own_turn = egg.has_turn ? heaviest_other(whole, index) : 0;
        const int need = std::max(0, egg.durability - own_turn);
        // No egg hits itself, so where the heaviest turns would include its own, that is taken out.
        const bool includes_own = egg.has_turn && need > dealt_by[heavier_turns];
        const std::int64_t dealt = need + (includes_own ? egg.weight : 0);
        if (egg.has_turn) ++heavier_turns;
        if (dealt > dealt_by.back()) continue;
        needs.push_back(need);
        turns.push_back(turns_for(dealt) - (includes_own ? 1 : 0));
    }
    return wanted <= std::ssize(needs) && sum_of_least(turns, wanted) < std::ssize(dealt_by) &&
           sum_of_least(needs, wanted) <= dealt_by.back();
}

int counting_bound(std::span<const Egg> eggs) {
    const std::vector<WholeEgg> whole = heaviest_first(eggs);
    int low = 0;
    for (int high = static_cast<int>(eggs.size()); low < high;) {
        const int middle = (low + high + 1) / 2;
        if (may_break(whole, middle)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

}  // namespace unstuck::eggs::search
