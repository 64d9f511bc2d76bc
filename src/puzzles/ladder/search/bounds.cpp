#include "puzzles/ladder/search/bounds.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace unstuck::ladder::search {
namespace {

// Of places that touch in a chain, at most every other one can take a rung.
int most_rungs_that_fit(const Course& course) {
    int rungs = 0;
    for (int place = 0; place < course.place_count(); place += course.touches_next(place) ? 2 : 1) {
        ++rungs;
    }
    return rungs;
}

}  // namespace

Bounds::Bounds(const Course& course, int max_added, SearchControl& control)
    : control_(control), lower_(Loops(course.arrival()).cycle_bound()) {
    const int most = std::min(max_added, most_rungs_that_fit(course));
    ceiling_ = most - ((most ^ lower_) & 1);
    report();
}

bool Bounds::has_plan() const {
    const std::scoped_lock lock(mutex_);
    return plan_.has_value();
}

void Bounds::raise_lower(std::int64_t rungs) {
    const std::scoped_lock lock(mutex_);
    rungs = std::min<std::int64_t>(rungs + ((rungs ^ lower_) & 1), ceiling_ + 2);
    if (rungs <= lower_) return;
    lower_ = static_cast<int>(rungs);
    report();
}

void Bounds::offer(std::vector<Rung> plan) {
    std::ranges::sort(plan);
    const std::scoped_lock lock(mutex_);
    const int rungs = static_cast<int>(plan.size());
    assert(((rungs ^ lower_) & 1) == 0);  // every plan has the parity of the cycle bound
    if (rungs > ceiling_) return;
    assert(rungs >= lower_);
    plan_ = std::move(plan);
    ceiling_ = rungs - 2;
    report();
}

std::optional<int> Bounds::upper() const {
    if (!plan_) return std::nullopt;
    return static_cast<int>(plan_->size());
}

void Bounds::report() const {
    if (plan_ || !settled()) control_.report(lower_, upper());
}

Solution<Rung> Bounds::solution() const {
    const std::scoped_lock lock(mutex_);
    return {
        settled() ? Outcome::solved(upper().value_or(no_plan)) : Outcome::stopped(lower_, upper()),
        plan_.value_or(std::vector<Rung>{})};
}

}  // namespace unstuck::ladder::search
