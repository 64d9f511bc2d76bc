#include "puzzles/eggs/search/local/planner.hpp"

#include <algorithm>

namespace unstuck::eggs::search {
namespace {

// Steps for each egg: short attempts first, since most trays need no more.
constexpr double shortest_attempt = 40;
constexpr double longest_attempt = 4000;
constexpr double attempt_growth = 1.3;
// A modest attempt aims to close one part in this many of the gap.
constexpr int modesty = 4;

}  // namespace

Planner::Planner(std::span<const Egg> eggs, Bounds& bounds, std::uint64_t seed)
    : eggs_(eggs), bounds_(bounds), random_(seed), steps_per_egg_(shortest_attempt) {}

// Every other attempt aims at the upper bound, which is often right. Those between aim just past
// the best plan, which is of more use while the bound is loose.
void Planner::start_attempt(std::shared_ptr<const Guide> guide) {
    const int lower = bounds_.lower();
    const int gap = bounds_.upper() - lower;
    const int goal = lower + (failures_ % 2 == 0 ? gap : (gap + modesty - 1) / modesty);
    attempt_.emplace(eggs_, goal, static_cast<std::int64_t>(steps_per_egg_), std::move(guide),
                     random_.next());
}

std::int64_t Planner::advance() {
    const std::int64_t work = attempt_->advance();
    const int goal = attempt_->goal();
    const bool pointless = goal <= bounds_.lower() || goal > bounds_.upper();
    if (!attempt_->finished() && !pointless) return work;
    bounds_.offer(attempt_->plan());
    if (goal > bounds_.lower()) {
        ++failures_;
        steps_per_egg_ = std::min(steps_per_egg_ * attempt_growth, longest_attempt);
    }
    attempt_.reset();
    return work + 300 * std::ssize(eggs_);
}

}  // namespace unstuck::eggs::search
