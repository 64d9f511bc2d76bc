#include "puzzles/eggs/search/priced/priced_bound.hpp"

#include <utility>

namespace unstuck::eggs::search {
namespace {

constexpr int sweeps_per_round = 3;

}  // namespace

PricedBound::PricedBound(std::span<const Egg> eggs, int most_cells, SearchControl& control)
    : control_(control), table_(eggs, most_cells) {}

std::size_t PricedBound::bytes_for(int count, int most_cells) {
    return PatternTable::bytes_for(count, most_cells) + sizeof(std::int32_t) * count * count;
}

bool PricedBound::time_is_up() {
    constexpr std::int64_t work_between_looks = 100'000;
    if (work() < next_look_at_clock_) return false;
    if (control_.should_stop()) return true;
    next_look_at_clock_ = work() + work_between_looks;
    return false;
}

std::optional<std::int64_t> PricedBound::tighten(Branch& branch, int ceiling, RoundKind kind) {
    const int count = branch.choices.size();
    // An egg passes while whole only if all the others are broken.
    const bool may_end_alone = ceiling >= count - 1;
    for (int egg = 0; egg < count; ++egg) {
        if (time_is_up()) return std::nullopt;
        table_.round_prices(egg, branch.choices, branch.combination.prices());
    }
    if (kind != RoundKind::bound) losses_.assign(count * count, 0);
    std::int64_t bound = 0;
    for (int egg = 0; egg < count; ++egg) {
        if (time_is_up()) return std::nullopt;
        const auto profit = table_.fill(egg, branch.choices, may_end_alone);
        if (!profit) return -1;
        bound += *profit;
        table_.trace(best_);
        branch.combination.offer(egg, best_);
        if (kind != RoundKind::bound) table_.add_losses(losses_);
    }
    const std::int64_t slack = bound - ceiling * unit();
    if (std::exchange(branch.narrowed, false)) branch.combination.restrict_to(branch.choices);
    if (kind == RoundKind::ban_losers && slack >= 0) fix_by_reduced_cost(branch, slack);
    for (int sweep = 0; sweep < sweeps_per_round; ++sweep)
        patterns_seen_ += branch.combination.sweep();
    return bound;
}

// Reduced-cost fixing: a hit costs both of its eggs their losses, and no other egg can make up.
void PricedBound::fix_by_reduced_cost(Branch& branch, std::int64_t slack) const {
    Choices& choices = branch.choices;
    for (int held = 0; held < choices.size(); ++held) {
        choices.for_each_target(held, [&](int target) {
            if (losses_[held * choices.size() + target] <= slack) return;
            choices.ban(held, target);
            branch.narrowed = true;
        });
    }
}

}  // namespace unstuck::eggs::search
