#include "puzzles/eggs/search/small/turn_search.hpp"

#include <algorithm>
#include <array>

#include "puzzles/eggs/search/counting_bound.hpp"
#include "puzzles/eggs/search/small/lane_bound.hpp"

namespace unstuck::eggs::search {
namespace {

class TurnSearch {
public:
    explicit TurnSearch(std::span<const Egg> eggs)
        : eggs_(eggs),
          count_(static_cast<int>(eggs.size())),
          ceiling_(counting_bound(eggs)),
          bound_(eggs) {}

    Plan run() {
        Lanes left{};
        for (int egg = 0; egg < count_; ++egg) {
            left[egg] = static_cast<std::int16_t>(eggs_[egg].durability);
        }
        explore(left, 0, 0, 0);
        return {{best_targets_.begin(), best_targets_.begin() + count_}, best_};
    }

private:
    // A target's rank holds, from the top: its bound plus one, the eggs broken, the target.
    static constexpr std::int16_t broken_unit = lane_count;
    static constexpr std::int16_t bound_unit = 16 * broken_unit;

    static int highest(Lanes ranks) {
        std::int16_t top = 0;
        for (int lane = 0; lane < lane_count; ++lane)
            top = std::max<std::int16_t>(top, ranks[lane]);
        return top;
    }

    void explore(Lanes left, int held, int broken, int safe_eggs) {
        while (held < count_ && (left[held] <= 0 || broken == count_ - 1)) {
            targets_[held++] = no_egg;
        }
        if (held == count_) {
            if (broken > best_) best_targets_ = targets_;
            best_ = std::max(best_, broken);
            return;
        }

        const Outlook outlook = bound_.look_ahead(left, held);
        const Lanes safe = (every_lane(safe_eggs) & Lanes{1, 2, 4, 8, 16, 32, 64, 128}) != 0;
        Lanes ranks =
            (outlook.reachable + 1) * bound_unit + outlook.broken * broken_unit + lane_numbers;
        ranks &= (left > 0) & ~only_lane(held);
        for (int rank = highest(ranks); std::min(rank / bound_unit - 1, ceiling_) > best_;
             rank = highest(ranks)) {
            const int target = rank % broken_unit;
            ranks &= (safe[held] & safe[target]) != 0 ? ~safe : ~only_lane(target);
            targets_[held] = target;
            const Lanes damage = (only_lane(held) & every_lane(eggs_[target].weight)) |
                                 (only_lane(target) & every_lane(eggs_[held].weight));
            explore(left - damage, held + 1, outlook.broken[target], outlook.safe[target]);
        }
    }

    std::span<const Egg> eggs_;
    int count_;
    int ceiling_;
    LaneBound bound_;
    std::array<int, lane_count> targets_{};
    std::array<int, lane_count> best_targets_{};
    int best_ = -1;
};

}  // namespace

bool fits_turn_search(std::span<const Egg> eggs) {
    return eggs.size() <= lane_count && std::ranges::all_of(eggs, [](const Egg& egg) {
               return std::max(egg.durability, egg.weight) <= largest_lane_value;
           });
}

Plan search_turns(std::span<const Egg> eggs) { return TurnSearch(eggs).run(); }

}  // namespace unstuck::eggs::search
