// A plan in the making: some rungs added, some places ruled out, and prices for the rest.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "puzzles/ladder/search/course.hpp"
#include "puzzles/ladder/search/knots.hpp"
#include "puzzles/ladder/search/ledger.hpp"
#include "puzzles/ladder/search/prices.hpp"

namespace unstuck::ladder::search {

class Draft {
public:
    explicit Draft(const Course& course);

    [[nodiscard]] const Course& course() const { return course_; }
    [[nodiscard]] const std::vector<Rung>& added() const { return added_; }
    [[nodiscard]] const std::vector<int>& prices() const { return prices_; }
    // As of the last call of reprice(); empty after a change.
    [[nodiscard]] const Relaxation& relaxation() const { return relaxation_; }
    // No plan that completes this draft, and is not above the ceiling, costs less.
    [[nodiscard]] std::int64_t bound() const { return bound_; }
    [[nodiscard]] std::size_t bytes() const;

    void add_rung(int place);
    void rule_out(int place);

    // Each of these is false when the draft is done with: it has no completion up to the ledger's
    // ceiling, or the ledger now has the best one. They are also false when `effort` has stopped.
    bool try_splits(Knots& knots, Ledger& ledger, Effort& effort);
    bool reprice(const Cooling& cooling, Effort& effort);
    bool raise_bound(const Ledger& ledger, Effort& effort);
    // All three in turn. It also rules out what would take the bound above the ceiling.
    bool settle(const Cooling& cooling, Knots& knots, Ledger& ledger, Effort& effort);

private:
    bool accept_bound(const TokenCosts& costs, const Ledger& ledger, const Effort& effort);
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
