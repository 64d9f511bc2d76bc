#include "puzzles/ladder/search/node.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/ladder/search/token_costs.hpp"
#include "puzzles/ladder/search/token_windows.hpp"

namespace unstuck::ladder::search {

Node::Node(const Course& course)
    : course_(course),
      prices_(loop_prices(course)),
      crossers_(course.place_count(), {0, course.lines() - 1}) {}

std::size_t Node::bytes() const {
    return sizeof(Node) + course_.bytes() + sizeof(Rung) * added_.size() +
           (sizeof(int) + sizeof(float) + sizeof(TokenRange)) * prices_.size();
}

void Node::add_rung(int place) {
    const Place rung = course_.places()[place];
    const int price = prices_[place];
    const auto [first, last] = course_.add_rung(place);
    added_.push_back(course_.on_board(rung));
    erase_places(first, last);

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

void Node::rule_out(int place) {
    course_.remove_places(place, place + 1);
    erase_places(place, place + 1);
}

void Node::erase_places(int first, int last) {
    prices_.erase(prices_.begin() + first, prices_.begin() + last);
    crossers_.erase(crossers_.begin() + first, crossers_.begin() + last);
    relaxation_ = {};
}

bool Node::try_splits(Knots& knots, Bounds& bounds, WorkCounter& counter) {
    knots.find(course_, 0, counter);
    if (knots.all_split()) {
        std::vector<Rung> plan = course_.on_board(knots.splits());
        plan.insert(plan.end(), added_.begin(), added_.end());
        bounds.offer(std::move(plan));
        return false;
    }
    return !counter.stopped() && std::ssize(added_) + knots.bound(course_) <= bounds.ceiling();
}

bool Node::reprice(const Cooling& cooling, WorkCounter& counter) {
    const TokenWindows windows(course_, crossers_);
    if (!counter.spend(50 * (course_.place_count() + course_.lines())) || windows.token_stranded)
        return false;
    relaxation_ = balance_prices(course_, windows, cooling, prices_, counter);
    relaxation_.rungs += static_cast<double>(added_.size());
    return !counter.stopped();
}

bool Node::raise_bound(const Bounds& bounds, WorkCounter& counter) {
    const TokenWindows windows(course_, crossers_);
    const TokenCosts costs(course_, windows, prices_, counter);
    return accept_bound(costs, bounds, counter);
}

bool Node::accept_bound(const TokenCosts& costs, const Bounds& bounds, const WorkCounter& counter) {
    if (counter.stopped() || costs.token_stranded()) return false;
    bound_ = std::max(bound_, costs.bound() + std::ssize(added_) * rung_cost);
    return rungs_for(bound_) <= bounds.ceiling();
}

// A plan's size is the bound plus its regrets, so the regrets of a plan up to the ceiling fit in
// the slack between the two. Every later node may rely on that, as the ceiling only falls.
bool Node::settle(const Cooling& cooling, Knots& knots, Bounds& bounds, WorkCounter& counter) {
    if (!try_splits(knots, bounds, counter) || !reprice(cooling, counter)) return false;
    const TokenWindows windows(course_, crossers_);
    const TokenCosts costs(course_, windows, prices_, counter);
    if (!accept_bound(costs, bounds, counter)) return false;
    const std::int64_t slack = (bounds.ceiling() - std::ssize(added_)) * rung_cost - costs.bound();
    narrow(costs.crossers(course_, slack, counter));
    return !counter.stopped() && course_.place_count() > 0;
}

void Node::narrow(const std::vector<Crossers>& crossers) {
    std::vector<int> kept;
    for (int place = 0; place < std::ssize(crossers); ++place) {
        if (!crossers[place].possible) continue;
        crossers_[place].restrict_to(crossers[place].tokens);
        kept.push_back(place);
    }
    const auto keep_in = [&](auto& by_place) {
        for (std::size_t next = 0; next < kept.size(); ++next)
            by_place[next] = by_place[kept[next]];
        by_place.resize(kept.size());
    };
    course_.keep_places(kept);
    keep_in(crossers_);
    keep_in(prices_);
    keep_in(relaxation_.flows);
}

}  // namespace unstuck::ladder::search
