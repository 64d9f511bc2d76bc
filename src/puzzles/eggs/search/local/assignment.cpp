#include "puzzles/eggs/search/local/assignment.hpp"

#include <algorithm>

#include "puzzles/eggs/search/plan.hpp"

namespace unstuck::eggs::search {

Assignment::Assignment(std::span<const Egg> eggs, int flat_fault)
    : nobody_(static_cast<int>(eggs.size())), flat_fault_(flat_fault), hitters_(eggs.size() + 1) {
    eggs_.reserve(eggs.size() + 1);
    for (const Egg& egg : eggs) eggs_.push_back({egg.durability, egg.weight, nobody_});
    eggs_.push_back({0, 0, nobody_});
}

std::vector<int> Assignment::targets() const {
    std::vector<int> preferred(nobody_);
    for (int held = 0; held < nobody_; ++held) {
        preferred[held] = target(held) == nobody_ ? no_egg : target(held);
    }
    return preferred;
}

void Assignment::relink(int held, int to) {
    State& state = eggs_[held];
    if (state.target != nobody_) {
        auto& former = hitters_[state.target];
        former[state.place] = former.back();
        eggs_[former.back()].place = state.place;
        former.pop_back();
    }
    state.target = to;
    if (to == nobody_) return;
    state.place = static_cast<int>(hitters_[to].size());
    hitters_[to].push_back(held);
}

std::int64_t Assignment::fault(int egg) const {
    if (egg == nobody_) return 0;
    const State& state = eggs_[egg];
    const bool passes = state.target == nobody_;
    std::int64_t fault = shortfall(egg);
    if (state.left > 0 && !passes) return fault;

    int last_turn = passes ? -1 : egg;
    std::int64_t left_at_own_turn = state.left;  // if it passes
    for (const int hitter : hitters_[egg]) {
        last_turn = std::max(last_turn, hitter);
        left_at_own_turn += hitter > egg ? eggs_[hitter].weight : 0;
    }
    if (last_turn >= 0) {
        const std::int64_t left_before_last =
            state.left + eggs_[last_turn == egg ? state.target : last_turn].weight;
        if (left_before_last <= 0) fault += flat_fault_ + 1 - left_before_last;
    }
    // The one egg that is not doomed may be alone in its turn. Playing the assignment will tell.
    const bool may_be_alone = !state.doomed && doomed_count_ == nobody_ - 1;
    if (passes && left_at_own_turn > 0 && !may_be_alone) fault += flat_fault_ + left_at_own_turn;
    return fault;
}

}  // namespace unstuck::eggs::search
