#include "puzzles/ladder/search/token_costs.hpp"

#include <algorithm>

namespace unstuck::ladder::search {
namespace {

// A million prices of any size cannot bring this down to half, nor make it overflow.
constexpr std::int64_t no_way = std::int64_t{1} << 60;

// Rounding a regret down keeps the bound true.
int regret_of(std::int64_t way, std::int64_t cheapest) {
    if (way > no_way / 2) return Regret::hopeless;
    return static_cast<int>(std::min<std::int64_t>(way - cheapest, Regret::hopeless - 1));
}

// Lets a token choose between its `way` home by staying and the way across.
Regret choose_way(std::int64_t& way, std::int64_t across) {
    const std::int64_t staying = way;
    way = std::min(staying, across);
    return {regret_of(staying, way), regret_of(across, way)};
}

}  // namespace

std::size_t TokenCosts::bytes_needed(const TokenWindows& windows) {
    return 2 * sizeof(Regret) * windows.place_slots + sizeof(std::int64_t) * windows.strand_slots;
}

TokenCosts::TokenCosts(const Course& course, const TokenWindows& windows,
                       std::span<const int> prices, Effort& effort)
    : windows_(windows),
      regrets_(std::make_unique_for_overwrite<Regret[]>(2 * windows.place_slots)),
      cheapest_(course.lines()) {
    // The cheapest way home for each token from each strand, working up from the bottom.
    std::vector<std::int64_t> ways(windows.strand_slots, no_way);
    const auto ways_from = [&](int strand, int token) {
        return &ways[windows.of_strand[strand].slot(token)];
    };
    for (int token = 0; token < course.lines(); ++token)
        *ways_from(course.home()[token], token) = 0;

    // A token that has crossed cannot cross again in that row, so it needs the ways from below.
    std::vector<std::int64_t> below_left;
    std::vector<std::int64_t> below_right;
    Window window_before;
    for (int index = course.place_count() - 1; index >= 0; --index) {
        const Window& window = windows.of_place[index];
        const Window shared = course.touches_next(index) ? window_before : Window{};
        window_before = window;
        if (window.count == 0) continue;
        std::int64_t* left = ways_from(course.places()[index].left_strand, window.first);
        std::int64_t* right = ways_from(course.places()[index].right_strand, window.first);
        below_right.swap(below_left);
        below_left.assign(left, left + window.count);
        for (int lane = 0; lane < window.count; ++lane) {
            const int token = window.first + lane;
            const std::int64_t landed =
                shared.holds(token) ? below_right[token - shared.first] : right[lane];
            Regret* regrets = &regrets_[2 * window.slot(token)];
            regrets[1] = choose_way(right[lane], left[lane] + rung_cost / 2 - prices[index]);
            regrets[0] = choose_way(left[lane], landed + rung_cost / 2 + prices[index]);
        }
        if (!effort.spend(20 + 5 * window.count)) return;
    }

    for (int token = 0; token < course.lines() && !token_stranded_; ++token) {
        cheapest_[token] = *ways_from(token, token);
        token_stranded_ = cheapest_[token] > no_way / 2;
        bound_ += cheapest_[token];
    }
}

}  // namespace unstuck::ladder::search
