#include "puzzles/ladder/hunt/boards.hpp"

#include <array>
#include <optional>
#include <utility>

#include "puzzles/ladder/families.hpp"
#include "puzzles/ladder/hunt/best_plays.hpp"

namespace unstuck::ladder {
namespace {

// Two swaps of the same tokens undo each other, whatever lies between them. Two openings in one
// row never have the same tokens, so the new rungs do not touch.
bool add_cancelling_pair(Grid& grid, Random& random) {
    std::vector<Opening> openings = openings_of(grid);
    random.shuffle(openings);
    std::array<std::array<std::optional<Rung>, official_lines>, official_lines> met{};
    for (const Opening& opening : openings) {
        std::optional<Rung>& earlier = met[opening.first_token][opening.second_token];
        if (earlier) {
            grid.add(*earlier);
            grid.add(opening.place);
            return true;
        }
        earlier = opening.place;
    }
    return false;
}

}  // namespace

Grid thickened(Grid grid, Random& random) {
    while (add_cancelling_pair(grid, random)) {
    }
    return grid;
}

Grid packed_identity(Shape shape, Random& random) {
    if (random.percent(50)) return thickened(Grid(shape.lines, shape.rows), random);
    return thickened(grid_of(shape, identity_rungs(shape, random)), random);
}

Grid grid_of(Shape shape, const std::vector<Rung>& rungs) {
    return Grid(Board(shape.lines, shape.rows, rungs));
}

Board with_rungs_removed(const Grid& grid, int count, Random& random) {
    std::vector<Rung> rungs = grid.rungs();
    remove_at_random(rungs, count, random);
    return {grid.lines(), grid.rows(), std::move(rungs)};
}

std::string board_text(Shape shape, const std::vector<Rung>& rungs) {
    NumberWriter out;
    write_rungs(shape, rungs, out);
    return out.take();
}

TestCase board_test(const Board& board, Random& random, Text purpose) {
    std::vector<Rung> rungs = board.rungs();
    if (random.percent(80)) random.shuffle(rungs);
    const bool is_quick = std::ssize(openings_of(Grid(board))) <= quick_openings;
    return {board_text({board.lines(), board.rows()}, rungs), *solve(board).answer,
            std::move(purpose), is_quick ? Cost::tiny : Cost::slow_search};
}

}  // namespace unstuck::ladder
