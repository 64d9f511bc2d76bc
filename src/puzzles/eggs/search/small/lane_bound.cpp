#include "puzzles/eggs/search/small/lane_bound.hpp"

#include <algorithm>
#include <utility>

namespace unstuck::eggs::search {
namespace {

Lanes lane_min(Lanes one, Lanes other) { return one < other ? one : other; }
Lanes lane_max(Lanes one, Lanes other) { return one > other ? one : other; }

// Calls `visit` on each egg, unrolled, so that arrays of lanes can live in registers.
template <class Visit>
[[gnu::always_inline]] inline void for_each_egg(const Visit& visit) {
#pragma GCC unroll 8
    for (int egg = 0; egg < lane_count; ++egg) visit(egg);
}

// How many of the `costs`, cheapest first, the `budget` pays for.
[[gnu::always_inline]] inline Lanes affordable(LanesPerEgg costs, Lanes budget) {
    constexpr std::array<std::pair<int, int>, 19> sorting_network = {{
        {0, 2}, {1, 3}, {4, 6}, {5, 7}, {0, 4}, {1, 5}, {2, 6}, {3, 7}, {0, 1}, {2, 3},  //
        {4, 5}, {6, 7}, {2, 4}, {3, 5}, {1, 4}, {3, 6}, {1, 2}, {3, 4}, {5, 6},
    }};
#pragma GCC unroll 19
    for (const auto& [low, high] : sorting_network) {
        const Lanes smaller = lane_min(costs[low], costs[high]);
        costs[high] = lane_max(costs[low], costs[high]);
        costs[low] = smaller;
    }
    Lanes paid{};
    for_each_egg([&](int egg) {
        budget -= costs[egg];
        paid -= budget >= 0;
    });
    return paid;
}

struct TwoHeaviest {
    Lanes first{};
    Lanes second{};

    void add(Lanes weight) {
        second = lane_max(second, lane_min(first, weight));
        first = lane_max(first, weight);
    }
    // `weight` is that of an egg that was added.
    [[nodiscard]] Lanes besides(Lanes weight) const { return weight == first ? second : first; }
};

// The eggs after a turn. A broken egg weighs 0 here.
struct LaneTray {
    LanesPerEgg left;
    LanesPerEgg weight;
    LanesPerEgg turn_weight;  // 0 too once the egg's turn has passed
    LanesPerEgg breakable;
    TwoHeaviest heaviest{};
    Lanes total_turn_weight{};

    [[nodiscard]] Lanes need(int egg, const TwoHeaviest& targets) const {
        return left[egg] - ((turn_weight[egg] > 0) & targets.besides(weight[egg]));
    }
};

// For each need, how many of the `hitters` (heaviest first) it takes to meet it.
[[gnu::always_inline]] inline LanesPerEgg hits_needed(const LaneTray& tray,
                                                      const LanesPerEgg& needs,
                                                      std::span<const int> hitters) {
    LanesPerEgg hits{};
    Lanes dealt{};
    for (const int hitter : hitters) {
        // A broken hitter meets no need and counts for none.
        const Lanes met = tray.weight[hitter] > 0 ? dealt : every_lane(largest_lane_value);
        for_each_egg([&](int egg) { hits[egg] -= needs[egg] > met; });
        dealt += tray.weight[hitter];
    }
    return hits;
}

Lanes bound_by_turns(const LaneTray& tray, std::span<const int> hitters) {
    TwoHeaviest unsafe;
    for_each_egg([&](int egg) { unsafe.add(tray.weight[egg] & tray.breakable[egg]); });
    LanesPerEgg least_need;
    LanesPerEgg thrifty_need;  // when the egg's own turn goes to an unsafe egg
    Lanes turns{};
    for_each_egg([&](int egg) {
        least_need[egg] = lane_max(tray.need(egg, tray.heaviest), Lanes{});
        thrifty_need[egg] = lane_max(tray.need(egg, unsafe), Lanes{});
        turns -= tray.turn_weight[egg] > 0;
    });
    const LanesPerEgg least_hits = hits_needed(tray, least_need, hitters);
    LanesPerEgg turn_costs = hits_needed(tray, thrifty_need, hitters);
    LanesPerEgg weight_costs;
    for_each_egg([&](int egg) {
        const Lanes never = ~tray.breakable[egg] & largest_lane_value;
        turn_costs[egg] = lane_min(turn_costs[egg], least_hits[egg] + 1) | never;
        weight_costs[egg] =
            lane_max(lane_min(thrifty_need[egg], least_need[egg] + tray.weight[egg]), never);
    });
    return lane_min(affordable(turn_costs, turns),
                    affordable(weight_costs, tray.total_turn_weight));
}

Lanes bound_by_heaviest(const LaneTray& tray) {
    const Lanes heaviest = tray.heaviest.first;
    const Lanes second = tray.heaviest.second;
    Lanes heaviest_left{};
    Lanes other_turn_weight = tray.total_turn_weight;
    for_each_egg([&](int egg) {
        const Lanes alone_on_top = tray.weight[egg] > second;
        heaviest_left |= alone_on_top & tray.left[egg];
        other_turn_weight -= alone_on_top & tray.turn_weight[egg];
    });
    Lanes independent{};
    Lanes dependent{};
    LanesPerEgg wear;
    for_each_egg([&](int egg) {
        const Lanes own_turn = (tray.turn_weight[egg] > 0) & (second - tray.weight[egg]);
        const Lanes depends = tray.breakable[egg] & (tray.weight[egg] < heaviest) &
                              (tray.left[egg] > other_turn_weight + own_turn);
        independent -= tray.breakable[egg] & ~depends;
        dependent -= depends;
        wear[egg] = depends ? tray.weight[egg] : every_lane(largest_lane_value);
    });
    return independent + lane_min(dependent, affordable(wear, heaviest_left - 1) + 1);
}

}  // namespace

LaneBound::LaneBound(std::span<const Egg> eggs) : count_(static_cast<int>(eggs.size())) {
    for (int egg = count_ - 1; egg >= 0; --egg) {
        weights_[egg] = static_cast<std::int16_t>(eggs[egg].weight);
        weight_of_[egg] = every_lane(eggs[egg].weight);
        if (egg == 0) break;
        auto& order = later_heaviest_first_[egg - 1] = later_heaviest_first_[egg];
        int place = count_ - egg - 1;
        for (; place > 0 && eggs[order[place - 1]].weight < eggs[egg].weight; --place) {
            order[place] = order[place - 1];
        }
        order[place] = egg;
    }
}

Outlook LaneBound::look_ahead(Lanes left, int held) const {
    Outlook outlook{every_lane(count_)};
    LaneTray tray;
    for_each_egg([&](int egg) {
        tray.left[egg] = left[egg] - (egg == held ? weights_ : only_lane(egg) & weight_of_[held]);
        tray.weight[egg] = (tray.left[egg] > 0) & weight_of_[egg];
        tray.turn_weight[egg] = egg > held ? tray.weight[egg] : Lanes{};
        tray.total_turn_weight += tray.turn_weight[egg];
        tray.heaviest.add(tray.weight[egg]);
        outlook.broken += tray.left[egg] > 0;
    });
    for_each_egg([&](int egg) {
        const Lanes safe =
            tray.need(egg, tray.heaviest) > tray.total_turn_weight - tray.turn_weight[egg];
        outlook.safe |= safe & every_lane(1 << egg);
        tray.breakable[egg] = ~safe & (tray.left[egg] > 0);
    });
    const auto hitters = std::span(later_heaviest_first_[held]).first(count_ - held - 1);
    outlook.reachable =
        outlook.broken + lane_min(bound_by_turns(tray, hitters), bound_by_heaviest(tray));
    return outlook;
}

}  // namespace unstuck::eggs::search
