#include "puzzles/eggs/search/priced/prover.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "puzzles/eggs/search/priced/advice.hpp"
#include "puzzles/eggs/search/priced/split.hpp"

namespace unstuck::eggs::search {
namespace {

// A bound has stalled when, even if it fell `patience` times as far again as it has over the last
// window of rounds, it would not reach the goal.
constexpr double patience = 3;
constexpr int branch_window = 4;
constexpr int root_window = 10;
// All advice and all branches start from the root's prices, so those must also be close to best.
constexpr double root_tolerance = 0.02;
constexpr int rounds_between_advice = 16;

}  // namespace

Prover::Prover(std::span<const Egg> eggs, int most_cells, OpenBranches& open, Bounds& bounds,
               SearchControl& control)
    : eggs_(eggs),
      open_(open),
      bounds_(bounds),
      control_(control),
      bound_(eggs, most_cells, control) {}

std::int64_t Prover::advance() {
    if (!branch_) branch_ = open_.take();
    if (!branch_) return 0;
    const std::int64_t before = bound_.work();
    if (open_.has_root()) {
        advance_branch();
    } else {
        advance_root();
    }
    return bound_.work() - before;
}

// False on a stop.
bool Prover::run_round(RoundKind kind) {
    const auto bound = bound_.tighten(*branch_, bounds_.upper(), kind);
    if (!bound) return false;
    lowest_bounds_.push_back(lowest_bounds_.empty() ? *bound
                                                    : std::min(*bound, lowest_bounds_.back()));
    return true;
}

double Prover::eggs_above_goal() const {
    if (lowest_bounds_.empty()) return 0;
    return static_cast<double>(lowest_bounds_.back()) / static_cast<double>(bound_.unit()) -
           bounds_.upper();
}

double Prover::fall_over(int rounds) const {
    if (std::ssize(lowest_bounds_) <= rounds) return std::numeric_limits<double>::infinity();
    return static_cast<double>(lowest_bounds_.rbegin()[rounds] - lowest_bounds_.back()) /
           static_cast<double>(bound_.unit());
}

void Prover::leave_branch() {
    branch_.reset();
    lowest_bounds_.clear();
}

void Prover::advance_root() {
    const auto rounds = std::ssize(lowest_bounds_) + 1;
    const bool last =
        rounds > rounds_between_advice &&
        fall_over(root_window) <= std::min(root_tolerance, eggs_above_goal() / patience);
    const bool advises = last || rounds % rounds_between_advice == 0;
    if (!run_round(advises ? RoundKind::find_losses : RoundKind::bound)) return;
    bounds_.cap(static_cast<int>(lowest_bounds_.back() / bound_.unit()));
    if (advises) open_.publish(advise(*branch_, bound_, control_));
    if (!last) return;
    open_.close_root(std::move(*branch_));
    leave_branch();
}

void Prover::advance_branch() {
    const bool last = fall_over(branch_window) <= eggs_above_goal() / patience;
    if (!run_round(last ? RoundKind::ban_losers : RoundKind::bound)) return;
    if (lowest_bounds_.back() < bounds_.upper() * bound_.unit()) {
        open_.close();
        leave_branch();
    } else if (last) {
        split_or_play();
    }
}

void Prover::split_or_play() {
    bounds_.offer(play_targets(eggs_, branch_->combination.likeliest_targets()));
    if (!guide_) guide_ = std::make_shared<const Guide>(advise(*branch_, bound_, control_));
    if (control_.should_stop()) return;
    if (auto other = split(eggs_, *branch_)) {
        open_.put(std::move(*other), lowest_bounds_.back());
        lowest_bounds_.clear();
        return;
    }
    // If the one choice of turns that is left is a legal game, these targets play it.
    std::vector<int> preferred(eggs_.size(), no_egg);
    for (int held = 0; held < std::ssize(eggs_); ++held) {
        branch_->choices.for_each_target(held, [&](int target) { preferred[held] = target; });
    }
    bounds_.offer(play_targets(eggs_, preferred));
    open_.close();
    leave_branch();
}

}  // namespace unstuck::eggs::search
