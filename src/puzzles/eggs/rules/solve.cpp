#include "base/search_control.hpp"
#include "puzzles/eggs/rules/plain.hpp"
#include "puzzles/eggs/search/fast.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {

Solution<Hit> solve(const Tray& tray, const SearchOptions& options) {
    SearchControl control(options);
    Solution<Hit> solution =
        options.method == Method::plain ? solve_plain(tray, control) : solve_fast(tray, control);
    if (!options.with_moves) solution.moves.clear();
    return solution;
}

}  // namespace unstuck::eggs
