#include "puzzles/ladder/search/workbench.hpp"

#include <algorithm>

#include "puzzles/ladder/families.hpp"
#include "puzzles/ladder/search/permutation_table.hpp"

namespace unstuck::ladder::search {

Board family_board(std::string_view family, Shape shape, std::uint64_t seed) {
    Random random(seed);
    return {shape.lines, shape.rows, random_rungs(find_family(generator(), family), shape, random)};
}

Board seeded_board(Shape largest, std::uint64_t seed) {
    Random random(seed);
    const auto leaning_high = [&](int low, int high) {
        const int first = random.between(low, high);
        return std::max(first, random.between(low, high));
    };
    const Shape shape{leaning_high(2, largest.lines), leaning_high(1, largest.rows)};
    if (seed % 10 == 0) return family_board("band", shape, seed);
    if (seed % 10 == 1) return family_board("planted", shape, seed);
    const int percent = random.between(10, 38);
    return {shape.lines, shape.rows, scattered_rungs(shape, percent, random)};
}

const std::vector<SolvedBoard>& solved_boards() {
    static const std::vector<SolvedBoard> boards = [] {
        std::vector<SolvedBoard> solved;
        for (std::uint64_t seed = 0; seed < 2000; ++seed) {
            const Board board = seeded_board({7, 14}, seed);
            Workbench bench(board);
            PermutationTable table(board, bench.course);
            bench.run(table);
            solved.push_back({seed, board, bench.bounds.solution().answer.value()});
        }
        return solved;
    }();
    return boards;
}

void Workbench::run(Engine& engine, int turns) {
    std::int64_t budget = 1000;
    for (; turns > 0 && !bounds.settled() && engine.advance(budget, bounds, counter); --turns) {
        budget += budget / 4;
    }
}

testing::AssertionResult is_coherent(const Solution<Rung>& solution, const Board& board) {
    if (!solution.upper) {
        if (solution.moves.empty()) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "moves without an upper bound";
    }
    const Replay played = replay(board, solution.moves);
    if (played.foul) return testing::AssertionFailure() << played.foul->reason.english;
    if (played.score != solution.upper || solution.lower > solution.upper) {
        return testing::AssertionFailure() << "the bounds do not fit a plan of " << played.score;
    }
    if (std::is_sorted(solution.moves.begin(), solution.moves.end()))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the moves are not in reading order";
}

testing::AssertionResult is_true_of(const Solution<Rung>& solution, const Board& board, int optimum,
                                    int max_added) {
    const int answer = optimum > max_added ? no_plan : optimum;
    if (solution.answer && solution.answer != answer) {
        return testing::AssertionFailure() << "answer " << *solution.answer << ", not " << answer;
    }
    if (answer != no_plan && solution.lower > answer) {
        return testing::AssertionFailure() << "bound " << *solution.lower << " above " << answer;
    }
    if (solution.upper > max_added) return testing::AssertionFailure() << "a plan above the cap";
    return is_coherent(solution, board);
}

testing::AssertionResult solves(const Solution<Rung>& solution, const Board& board, int optimum,
                                int max_added) {
    if (solution.status != Status::solved) return testing::AssertionFailure() << "not solved";
    return is_true_of(solution, board, optimum, max_added);
}

}  // namespace unstuck::ladder::search
