#include "puzzles/ladder/hunt/test_plan.hpp"

#include "kit/hunt/test_sources.hpp"
#include "puzzles/ladder/hunt/candidates.hpp"
#include "puzzles/ladder/hunt/cases.hpp"
#include "puzzles/ladder/hunt/mistakes.hpp"
#include "puzzles/ladder/hunt/shrink.hpp"

namespace unstuck::ladder {
namespace {

Text describe_board(std::string_view input) {
    const Board board = parse(input);
    const auto rungs = std::ssize(board.rungs());
    return say("a ladder of {0} lines and {3} with {4}",
               "세로선 {0}개, {1}행, 가로선 {2}개인 사다리", board.lines(), board.rows(), rungs,
               counted(board.rows(), "row"), counted(rungs, "rung"));
}

std::optional<int> output_with(Mistake mistake, std::string_view input) {
    return model_output(parse(input), mistake);
}

}  // namespace

const TestPlan& test_plan() {
    static const TestPlan ladder =
        test_plan_for({.smallest = smallest_boards,
                       .offer_small = offer_small_boards,
                       .offer_large = offer_large_boards,
                       .extremes = extreme_boards,
                       .smaller = smaller_boards,
                       .describe = describe_board,
                       .mistakes = mistakes_of(known_mistakes, output_with)});
    return ladder;
}

}  // namespace unstuck::ladder
