#include "puzzles/eggs/search/fast.hpp"

#include "puzzles/eggs/search/counting_bound.hpp"
#include "puzzles/eggs/search/portfolio.hpp"
#include "puzzles/eggs/search/small/turn_search.hpp"

namespace unstuck::eggs {

Solution<Hit> solve_fast(const Tray& tray, SearchControl& control) {
    const std::span<const Egg> eggs = tray.eggs();
    if (search::fits_turn_search(eggs)) {
        const search::Plan plan = search::search_turns(eggs);
        return {Outcome::solved(plan.broken), search::hits_of(plan)};
    }
    search::Bounds bounds(search::play_targets(eggs, std::vector(eggs.size(), search::no_egg)),
                          search::counting_bound(eggs), control);
    search::close_the_gap(eggs, bounds, control);
    const search::Plan plan = bounds.plan();
    return {bounds.proved() ? Outcome::solved(plan.broken)
                            : Outcome::stopped(plan.broken, bounds.upper()),
            search::hits_of(plan)};
}

}  // namespace unstuck::eggs
