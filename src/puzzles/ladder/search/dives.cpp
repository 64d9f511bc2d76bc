#include "puzzles/ladder/search/dives.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace unstuck::ladder::search {
namespace {

constexpr float least_warmth = 0.06F;
constexpr float most_warmth = 0.16F;
constexpr int first_round_trips = 20;
constexpr int round_trips_per_step = 3;
constexpr int patch_percent = 75;
// Added to the flows at random, so that dives differ.
constexpr double flow_noise = 0.2;
// Places with this much flow all get their rungs in one step.
constexpr float sure_flow = 0.97F;
// A step that raises the linear program by this many rungs is suspect.
constexpr double suspect_rise = 1;

// Adds the rung at `chosen`, and those of the sure places that are still free then.
Node with_sure_rungs(const Node& node, int chosen, WorkCounter& counter) {
    Node next = node;
    next.add_rung(chosen);
    for (int index = 0; const Place& place : node.course().places()) {
        if (node.relaxation().flows[index++] < sure_flow) continue;
        if (!counter.spend(2 * next.course().place_count())) break;
        if (const auto found = next.course().find(place)) next.add_rung(*found);
    }
    return next;
}

}  // namespace

Dives::Dives(const Node& root, std::uint64_t seed, std::size_t memory_bytes)
    : root_(root), random_(seed), knots_(memory_bytes), node_(root) {}

int Dives::weight(const Bounds& /*bounds*/) const { return 8; }

bool Dives::advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) {
    const std::int64_t until = counter.spent() + budget;
    while (counter.spent() < until && !counter.stopped() && !bounds.settled()) {
        diving_ = diving_ ? take_step(bounds, counter) : start_dive(bounds, counter);
    }
    return true;
}

bool Dives::start_dive(Bounds& bounds, WorkCounter& counter) {
    node_ = root_;
    if (random_.percent(patch_percent)) keep_outside_patch(bounds.solution().moves, counter);
    warmth_ = least_warmth + (most_warmth - least_warmth) * static_cast<float>(random_.fraction());
    return node_.try_splits(knots_, bounds, counter) &&
           node_.reprice({first_round_trips, 2 * warmth_, warmth_}, counter);
}

void Dives::keep_outside_patch(const std::vector<Rung>& plan, WorkCounter& counter) {
    const int lines = root_.course().lines();
    const int width = random_.between(lines / 5, lines / 2);
    const int first = random_.between(-width / 2, lines - width / 2);
    for (const Rung& rung : plan) {
        if (rung.line >= first && rung.line <= first + width) continue;
        if (!counter.spend(2 * node_.course().place_count())) return;
        node_.add_rung(*node_.course().find({rung.row, rung.line}));
    }
}

int Dives::likeliest_place() {
    std::vector<float> chances = node_.relaxation().flows;
    for (float& chance : chances) chance += static_cast<float>(flow_noise * random_.fraction());
    return static_cast<int>(std::ranges::max_element(chances) - chances.begin());
}

bool Dives::take_step(Bounds& bounds, WorkCounter& counter) {
    const Cooling cooling{round_trips_per_step, warmth_, warmth_};
    const int place = likeliest_place();
    Node next = with_sure_rungs(node_, place, counter);
    const bool alive = next.try_splits(knots_, bounds, counter) && next.reprice(cooling, counter);
    if (knots_.all_split() || counter.stopped()) return false;

    bool keep_rung = alive && next.relaxation().rungs < node_.relaxation().rungs + suspect_rise;
    if (!keep_rung) {
        node_.rule_out(place);
        const bool alive_without = node_.reprice(cooling, counter);
        if (!alive && !alive_without) return false;
        keep_rung = alive && (!alive_without || next.relaxation().rungs < node_.relaxation().rungs);
    }
    if (keep_rung) node_ = std::move(next);
    // Even the first plan is of little use when it is far above the bound.
    return node_.relaxation().rungs < std::min(bounds.ceiling(), bounds.lower() * 5 / 4 + 6);
}

}  // namespace unstuck::ladder::search
