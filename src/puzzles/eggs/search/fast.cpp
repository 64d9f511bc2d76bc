#include "puzzles/eggs/search/fast.hpp"

#include "puzzles/eggs/search/plan.hpp"
#include "puzzles/eggs/search/turn_search.hpp"

namespace unstuck::eggs {

Solution<Hit> solve_fast(const Tray& tray, SearchControl& /*control*/) {
    constexpr std::int64_t position_budget = 1'000'000;
    if (tray.size() <= search::turn_search_eggs) {
        const auto [plan, optimal] = search::search_turns(tray.eggs(), position_budget);
        return {optimal ? Outcome::solved(plan.broken) : Outcome::stopped(plan.broken, tray.size()),
                search::hits_of(plan)};
    }
    const auto plan = search::play_wishes(tray.eggs(), std::vector(tray.size(), search::no_egg));
    return {Outcome::stopped(plan.broken, tray.size()), search::hits_of(plan)};
}

}  // namespace unstuck::eggs
