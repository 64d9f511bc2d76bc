#include "puzzles/ladder/search/draft.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/ladder/search/token_costs.hpp"
#include "puzzles/ladder/search/token_windows.hpp"

namespace unstuck::ladder::search {

Draft::Draft(const Course& course) : course_(course), prices_(loop_prices(course)) {}

std::size_t Draft::bytes() const {
    return sizeof(Draft) + course_.bytes() + sizeof(Rung) * added_.size() +
           (sizeof(int) + sizeof(float)) * prices_.size();
}

void Draft::add_rung(int place) {
    const Place rung = course_.places()[place];
    const int price = prices_[place];
    const auto [first, last] = course_.add_rung(place);
    added_.push_back(course_.on_board(rung));
    prices_.erase(prices_.begin() + first, prices_.begin() + last);
    relaxation_ = {};
    changed_ = true;

    // Crossing the rung is free from now on. What it used to cost is charged on leaving its strands
    // further down and refunded on entering them, so that the ways home rank as they did.
    const auto toll = [&](int strand) {
        if (strand == rung.left_strand) return rung_cost / 2 + price;
        return strand == rung.right_strand ? rung_cost / 2 - price : 0;
    };
    for (int index = first; index < course_.place_count(); ++index) {
        const Place& below = course_.places()[index];
        prices_[index] =
            std::clamp(prices_[index] + toll(below.left_strand) - toll(below.right_strand),
                       -highest_price, highest_price);
    }
}

void Draft::rule_out(int place) {
    course_.remove_places(place, place + 1);
    prices_.erase(prices_.begin() + place);
    relaxation_ = {};
    changed_ = true;
}

bool Draft::try_splits(Knots& knots, Ledger& ledger, Effort& effort) {
    knots.find(course_, 0, effort);
    if (knots.all_split()) {
        std::vector<Rung> plan = course_.on_board(knots.splits());
        plan.insert(plan.end(), added_.begin(), added_.end());
        ledger.offer(std::move(plan));
        return false;
    }
    return !effort.stopped() && std::ssize(added_) + knots.bound() <= ledger.ceiling();
}

bool Draft::reprice(const Cooling& cooling, Effort& effort) {
    const TokenWindows windows(course_);
    if (!effort.spend(50 * (course_.place_count() + course_.lines())) || windows.token_stranded)
        return false;
    relaxation_ = balance_prices(course_, windows, cooling, prices_, effort);
    relaxation_.rungs += static_cast<double>(added_.size());
    return !effort.stopped();
}

bool Draft::raise_bound(const Ledger& ledger, Effort& effort) {
    const TokenWindows windows(course_);
    const TokenCosts costs(course_, windows, prices_, effort);
    if (effort.stopped() || costs.token_stranded()) return false;
    bound_ = std::max(bound_, costs.bound() + std::ssize(added_) * rung_cost);
    return rungs_for(bound_) <= ledger.ceiling();
}

bool Draft::settle(const Cooling& cooling, Knots& knots, Ledger& ledger, Effort& effort) {
    return try_splits(knots, ledger, effort) && reprice(cooling, effort) &&
           raise_bound(ledger, effort);
}

}  // namespace unstuck::ladder::search
