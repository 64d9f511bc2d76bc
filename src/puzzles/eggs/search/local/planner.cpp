#include "puzzles/eggs/search/local/planner.hpp"

#include <algorithm>

namespace unstuck::eggs::search {
namespace {

// Steps for each egg: short attempts first, since most trays need no more.
constexpr double shortest_attempt = 40;
constexpr double longest_attempt = 4000;
constexpr double attempt_growth = 1.3;

}  // namespace

Planner::Planner(std::span<const Egg> eggs, Standings& standings, std::uint64_t seed)
    : eggs_(eggs), standings_(standings), random_(seed), steps_per_egg_(shortest_attempt) {}

// Bisects between the best plan and the last goal that failed, then starts again from the bound.
void Planner::start_attempt(std::shared_ptr<const Guide> guide) {
    const int lower = standings_.lower();
    const int upper = standings_.upper();
    const bool afresh = failed_goal_ <= lower + 1 || failed_goal_ > upper;
    const int goal = afresh ? upper : (lower + failed_goal_) / 2;
    attempt_.emplace(eggs_, goal, static_cast<std::int64_t>(steps_per_egg_), std::move(guide),
                     random_.next());
}

std::int64_t Planner::advance() {
    std::int64_t work = attempt_->advance();
    const int goal = attempt_->goal();
    if (!attempt_->finished() && goal > standings_.lower() && goal <= standings_.upper())
        return work;
    standings_.offer(attempt_->plan());
    if (goal > standings_.lower()) {
        failed_goal_ = goal;
        ++failures_;
        steps_per_egg_ = std::min(steps_per_egg_ * attempt_growth, longest_attempt);
    }
    attempt_.reset();
    return work + 300 * std::ssize(eggs_);
}

}  // namespace unstuck::eggs::search
