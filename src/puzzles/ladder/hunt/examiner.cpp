#include "puzzles/ladder/hunt/examiner.hpp"

#include "puzzles/hunt.hpp"
#include "puzzles/ladder/hunt/cases.hpp"
#include "puzzles/ladder/hunt/mistakes.hpp"
#include "puzzles/ladder/hunt/shrink.hpp"
#include "puzzles/ladder/hunt/sift.hpp"

namespace unstuck::ladder {
namespace {

Text describe_board(std::string_view input) {
    const Board board = parse(input);
    const auto rungs = std::ssize(board.rungs());
    return say("a ladder of {0} lines and {3} with {4}",
               "세로선 {0}개, {1}행, 가로선 {2}개인 사다리", board.lines(), board.rows(), rungs,
               counted(board.rows(), "row"), counted(rungs, "rung"));
}

std::optional<int> output_with(Slip slip, std::string_view input) {
    return misplay(parse(input), slip);
}

}  // namespace

const Examiner& examiner() {
    static const Examiner ladder =
        examiner_for({.smallest = smallest_boards,
                      .sift_small = sift_small_boards,
                      .sift_large = sift_large_boards,
                      .extremes = extreme_boards,
                      .smaller = smaller_boards,
                      .describe = describe_board,
                      .mistakes = mistakes_of(known_slips, output_with)});
    return ladder;
}

}  // namespace unstuck::ladder
