#include "puzzles/eggs/search/fast.hpp"

#include "puzzles/eggs/search/plan.hpp"
#include "puzzles/eggs/search/small/turn_search.hpp"

namespace unstuck::eggs {

Solution<Hit> solve_fast(const Tray& tray, SearchControl& /*control*/) {
    if (search::fits_turn_search(tray.eggs())) {
        const search::Plan plan = search::search_turns(tray.eggs());
        return {Outcome::solved(plan.broken), search::hits_of(plan)};
    }
    const auto plan = search::play_wishes(tray.eggs(), std::vector(tray.size(), search::no_egg));
    return {Outcome::stopped(plan.broken, tray.size()), search::hits_of(plan)};
}

}  // namespace unstuck::eggs
