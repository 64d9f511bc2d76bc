#include "puzzles/eggs/search/counting_bound.hpp"

#include <algorithm>
#include <numeric>

namespace unstuck::eggs::search {

CountingBound::CountingBound(std::span<const Egg> eggs)
    : eggs_(eggs),
      heaviest_first_(eggs.size()),
      weight_of_turns_(eggs.size() + 1),
      needs_(eggs.size()) {
    std::iota(heaviest_first_.begin(), heaviest_first_.end(), 0);
    std::ranges::sort(heaviest_first_,
                      [&](int one, int other) { return eggs[one].weight > eggs[other].weight; });
    // Parity: when the lightest egg breaks the toughest, every hit breaks both of its eggs.
    const int lightest = eggs[heaviest_first_.back()].weight;
    breaks_in_pairs_ =
        std::ranges::all_of(eggs, [&](const Egg& egg) { return egg.durability <= lightest; });
}

int CountingBound::breakable(std::span<const int> left, int held) {
    int turns = 0;
    int heaviest = 0;
    int second_heaviest = 0;
    for (const int egg : heaviest_first_) {
        if (left[egg] <= 0) continue;
        const int weight = eggs_[egg].weight;
        second_heaviest = std::max(second_heaviest, std::min(heaviest, weight));
        heaviest = std::max(heaviest, weight);
        if (egg < held) continue;
        weight_of_turns_[turns + 1] = weight_of_turns_[turns] + weight;
        ++turns;
    }

    int candidates = 0;
    for (int egg = 0; egg < std::ssize(eggs_); ++egg) {
        if (left[egg] <= 0) continue;
        const int own_turn = eggs_[egg].weight == heaviest ? second_heaviest : heaviest;
        const int need = std::max(0, left[egg] - (egg >= held ? own_turn : 0));
        if (need <= weight_of_turns_[turns]) needs_[candidates++] = need;
    }
    std::sort(needs_.begin(), needs_.begin() + candidates);

    int broken = 0;
    int turns_for_one = 0;
    int turns_used = 0;
    long long weight_used = 0;
    for (; broken < candidates; ++broken) {
        while (weight_of_turns_[turns_for_one] < needs_[broken]) ++turns_for_one;
        turns_used += turns_for_one;
        weight_used += needs_[broken];
        if (turns_used > turns || weight_used > weight_of_turns_[turns]) break;
    }
    return breaks_in_pairs_ ? broken - broken % 2 : broken;
}

}  // namespace unstuck::eggs::search
