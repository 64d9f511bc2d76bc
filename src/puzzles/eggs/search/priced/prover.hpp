// Branch and price, with the Lagrangian bound: one task's share of the proof tree.
//
// A branch gets rounds of price search for as long as its bound falls fast enough to matter. It
// is closed once the bound is below the goal, which is the upper bound on trial; otherwise it is
// split, and the task goes on with the likelier side. A branch with one game left is played.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/eggs/search/priced/open_branches.hpp"

namespace unstuck::eggs::search {

class Prover {
public:
    Prover(std::span<const Egg> eggs, int most_cells, OpenBranches& open, Bounds& bounds,
           SearchControl& control);

    // One round on a branch. Returns its cost, roughly in nanoseconds, or 0 if there is no branch.
    std::int64_t advance();

    // Advice from a branch that this task split lately, or null. Each is given out once.
    std::shared_ptr<const Guide> take_guide() { return std::move(guide_); }

private:
    void advance_root();
    void advance_branch();
    void split_or_play();
    bool run_round(RoundKind kind);
    [[nodiscard]] double eggs_above_goal() const;
    [[nodiscard]] double fall_over(int rounds) const;
    void leave_branch();

    std::span<const Egg> eggs_;
    OpenBranches& open_;
    Bounds& bounds_;
    SearchControl& control_;
    PricedBound bound_;
    std::shared_ptr<const Guide> guide_;
    std::optional<Branch> branch_;
    std::vector<std::int64_t> lowest_bounds_;  // after each round on this branch
};

}  // namespace unstuck::eggs::search
