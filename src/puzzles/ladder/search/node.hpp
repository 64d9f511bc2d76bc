// A node of the search tree: some rungs added, some places ruled out, and prices for the rest.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "puzzles/ladder/search/bounds.hpp"
#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/knots.hpp"
#include "puzzles/ladder/search/prices.hpp"

namespace unstuck::ladder::search {

class Node {
public:
    explicit Node(const Course& course);

    [[nodiscard]] const Course& course() const { return course_; }
    [[nodiscard]] const std::vector<Rung>& added() const { return added_; }
    [[nodiscard]] const std::vector<int>& prices() const { return prices_; }
    // As of the last call of reprice(); empty after a change.
    [[nodiscard]] const Relaxation& relaxation() const { return relaxation_; }
    // No plan that completes this node, and is not above the ceiling, costs less.
    [[nodiscard]] std::int64_t bound() const { return bound_; }
    [[nodiscard]] std::size_t bytes() const;

    void add_rung(int place);
    void rule_out(int place);

    // Each of these is false when the node is done with: it has no completion up to the
    // ceiling, or `bounds` now has the best one. They are also false when `counter` has stopped.
    bool try_splits(Knots& knots, Bounds& bounds, WorkCounter& counter);
    bool reprice(const Cooling& cooling, WorkCounter& counter);
    bool raise_bound(const Bounds& bounds, WorkCounter& counter);
    // All three in turn. It also rules out what would take the bound above the ceiling.
    bool settle(const Cooling& cooling, Knots& knots, Bounds& bounds, WorkCounter& counter);

private:
    bool accept_bound(const TokenCosts& costs, const Bounds& bounds, const WorkCounter& counter);
    void erase_places(int first, int last);
    void narrow(const std::vector<Crossers>& crossers);

    Course course_;
    std::vector<Rung> added_;
    std::vector<int> prices_;
    std::vector<TokenRange> crossers_;
    Relaxation relaxation_;
    std::int64_t bound_ = 0;
};

}  // namespace unstuck::ladder::search
