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
Draft with_sure_rungs(const Draft& draft, int chosen, Effort& effort) {
    Draft next = draft;
    next.add_rung(chosen);
    for (int index = 0; const Place& place : draft.course().places()) {
        if (draft.relaxation().flows[index++] < sure_flow) continue;
        if (!effort.spend(2 * next.course().place_count())) break;
        if (const auto found = next.course().find(place)) next.add_rung(*found);
    }
    return next;
}

}  // namespace

Dives::Dives(const Draft& root, std::uint64_t seed, std::size_t memory_bytes)
    : root_(root), random_(seed), knots_(memory_bytes), draft_(root) {}

int Dives::weight(const Ledger& /*ledger*/) const { return 8; }

bool Dives::advance(std::int64_t budget, Ledger& ledger, Effort& effort) {
    const std::int64_t until = effort.spent() + budget;
    while (effort.spent() < until && !effort.stopped() && !ledger.settled()) {
        diving_ = diving_ ? take_step(ledger, effort) : start_dive(ledger, effort);
    }
    return true;
}

bool Dives::start_dive(Ledger& ledger, Effort& effort) {
    draft_ = root_;
    if (random_.percent(patch_percent)) keep_outside_patch(ledger.solution().moves, effort);
    warmth_ = least_warmth + (most_warmth - least_warmth) * static_cast<float>(random_.fraction());
    return draft_.try_splits(knots_, ledger, effort) &&
           draft_.reprice({first_round_trips, 2 * warmth_, warmth_}, effort);
}

void Dives::keep_outside_patch(const std::vector<Rung>& plan, Effort& effort) {
    const int lines = root_.course().lines();
    const int width = random_.between(lines / 5, lines / 2);
    const int first = random_.between(-width / 2, lines - width / 2);
    for (const Rung& rung : plan) {
        if (rung.line >= first && rung.line <= first + width) continue;
        if (!effort.spend(2 * draft_.course().place_count())) return;
        draft_.add_rung(*draft_.course().find({rung.row, rung.line}));
    }
}

int Dives::likeliest_place() {
    std::vector<float> chances = draft_.relaxation().flows;
    for (float& chance : chances) chance += static_cast<float>(flow_noise * random_.fraction());
    return static_cast<int>(std::ranges::max_element(chances) - chances.begin());
}

bool Dives::take_step(Ledger& ledger, Effort& effort) {
    const Cooling cooling{round_trips_per_step, warmth_, warmth_};
    const int place = likeliest_place();
    Draft next = with_sure_rungs(draft_, place, effort);
    const bool alive = next.try_splits(knots_, ledger, effort) && next.reprice(cooling, effort);
    if (knots_.all_split() || effort.stopped()) return false;

    bool keep_rung = alive && next.relaxation().rungs < draft_.relaxation().rungs + suspect_rise;
    if (!keep_rung) {
        draft_.rule_out(place);
        const bool alive_without = draft_.reprice(cooling, effort);
        if (!alive && !alive_without) return false;
        keep_rung =
            alive && (!alive_without || next.relaxation().rungs < draft_.relaxation().rungs);
    }
    if (keep_rung) draft_ = std::move(next);
    // Even the first plan is of little use when it is far above the bound.
    return draft_.relaxation().rungs < std::min(ledger.ceiling(), ledger.lower() * 5 / 4 + 6);
}

}  // namespace unstuck::ladder::search
