#include "puzzles/eggs/search/turn_search.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "puzzles/eggs/search/counting_bound.hpp"

namespace unstuck::eggs::search {
namespace {

class TurnSearch {
public:
    TurnSearch(std::span<const Egg> eggs, std::int64_t position_budget)
        : eggs_(eggs),
          count_(static_cast<int>(eggs.size())),
          bound_(eggs),
          budget_(position_budget) {
        for (int egg = 0; egg < count_; ++egg) left_[egg] = eggs[egg].durability;
    }

    TurnSearchResult run() {
        explore(0, 0);
        return {{{best_targets_.begin(), best_targets_.begin() + count_}, best_}, !gave_up_};
    }

private:
    using PerEgg = std::array<int, turn_search_eggs>;

    void explore(int held, int broken) {
        while (held < count_ && (left_[held] <= 0 || broken == count_ - 1)) {
            targets_[held++] = no_egg;
        }
        if (held == count_) {
            if (broken > best_) {
                best_ = broken;
                best_targets_ = targets_;
            }
            return;
        }
        // A turn breaks two eggs at most.
        if (broken + 2 * (count_ - held) <= best_) return;
        const int reachable = broken + bound_.breakable(left_, held);
        if (reachable <= best_) return;
        if (--budget_ < 0 && best_ >= 0) gave_up_ = true;

        PerEgg order;
        const int choices = order_targets(held, order);
        for (int choice = 0; choice < choices && best_ < reachable && !gave_up_; ++choice) {
            const int target = order[choice] % turn_search_eggs;
            targets_[held] = target;
            left_[held] -= eggs_[target].weight;
            left_[target] -= eggs_[held].weight;
            explore(held + 1, broken + (left_[held] <= 0 ? 1 : 0) + (left_[target] <= 0 ? 1 : 0));
            left_[held] += eggs_[target].weight;
            left_[target] += eggs_[held].weight;
        }
    }

    // Targets that break come first, and the closest fit first among either kind.
    // Each entry is rank * turn_search_eggs + target.
    int order_targets(int held, PerEgg& order) const {
        int choices = 0;
        for (int target = 0; target < count_; ++target) {
            if (target == held || left_[target] <= 0) continue;
            const int after = left_[target] - eggs_[held].weight;
            const int rank = std::abs(after) + (after > 0 ? accepted_value : 0);
            order[choices++] = rank * turn_search_eggs + target;
        }
        std::sort(order.begin(), order.begin() + choices);
        return choices;
    }

    std::span<const Egg> eggs_;
    int count_;
    CountingBound bound_;
    std::int64_t budget_;
    bool gave_up_ = false;
    PerEgg left_{};
    PerEgg targets_{};
    PerEgg best_targets_{};
    int best_ = -1;
};

}  // namespace

TurnSearchResult search_turns(std::span<const Egg> eggs, std::int64_t position_budget) {
    return TurnSearch(eggs, position_budget).run();
}

}  // namespace unstuck::eggs::search
