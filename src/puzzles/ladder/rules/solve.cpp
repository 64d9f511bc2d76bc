#include <cstdint>

#include "base/format.hpp"
#include "base/search_control.hpp"
#include "puzzles/ladder/rules/plain.hpp"
#include "puzzles/ladder/rules/three_rungs.hpp"
#include "puzzles/ladder/search/fast.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {
namespace {

Solution<Rung> solve_by_default(const Board& board, int max_added, SearchControl& control) {
    Solution<Rung> solution = solve_within_three(board, control);
    if (solution.lower > max_added) return {Outcome::solved(no_plan)};
    if (solution.answer != no_plan || max_added <= official_cap) return solution;
    return solve_fast(board, max_added, control);
}

}  // namespace

Solution<Rung> solve(const Board& board, const SearchOptions& options, int max_added) {
    if (max_added < 0) {
        throw InputError(
            say("the cap on added rungs is negative", "추가할 가로선 수의 상한이 음수입니다"));
    }
    const std::int64_t area = std::int64_t{board.lines()} * board.rows();
    if (max_added > official_cap && area > accepted_uncapped_area) {
        throw InputError(
            say("N x H is {0}; with more than {2} added rungs it may be at most {1}",
                "N x H가 {0}입니다. 가로선을 {2}개보다 많이 추가하려면 {1} 이하여야 합니다", area,
                accepted_uncapped_area, official_cap));
    }
    SearchControl control(options);
    Solution<Rung> solution = options.method == Method::plain
                                  ? solve_plain(board, max_added, control)
                                  : solve_by_default(board, max_added, control);
    if (!options.with_moves) solution.moves.clear();
    return solution;
}

}  // namespace unstuck::ladder
