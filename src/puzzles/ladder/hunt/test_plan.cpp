#include "puzzles/ladder/hunt/test_plan.hpp"

#include "kit/hunt/test_sources.hpp"
#include "puzzles/ladder/hunt/boards.hpp"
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

std::optional<int> output_with_changes(std::uint64_t changes, std::string_view input) {
    return model_output(parse(input), RuleChanges<Mistake>(changes), starting_value);
}

// Five rungs in one row need five more, so every choice of three places is tried, and each is
// checked row by row.
SpeedGuide speed_guide() {
    SpeedGuide guide{
        {},
        {"Try each set of places once: go on from the last place tried, so as to make combinations "
         "and not permutations.",
         "같은 조합을 한 번만 보세요. 마지막으로 놓은 자리의 다음부터 탐색하면 순열이 아니라 "
         "조합이 됩니다."},
        {"Check that each set of places is tried once, not in all six orders, and that the check "
         "stops at the first stray token. A sound prune: one rung mends at most two tokens, so "
         "stop when more than twice the rungs left are astray.",
         "같은 세 자리를 여섯 가지 순서로 다시 보지 않는지, 어긋난 세로선을 찾으면 검사를 바로 "
         "끝내는지 확인하세요. 가로선 하나는 세로선을 둘까지만 바로잡으므로, 어긋난 세로선이 남은 "
         "가로선의 두 배보다 많으면 가지치기할 수 있습니다."}};
    for (const int rows : {1, 3, 4, 6, 9, 13, 20, official_rows}) {
        const double places = (official_lines - 1) * (rows - 1);
        guide.steps.push_back(
            {board_text({official_lines, rows}, {{0, 0}, {0, 2}, {0, 4}, {0, 6}, {0, 8}}),
             say("{0} rows", "{0}행", rows), rows * places * (places - 1) * (places - 2)});
    }
    return guide;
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
                       .mistakes = mistakes_of(known_mistakes, output_with),
                       .variations = bits_of(variations),
                       .model_output = output_with_changes,
                       .speed_guide = speed_guide});
    return ladder;
}

}  // namespace unstuck::ladder
