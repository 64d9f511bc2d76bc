#pragma once

#include <array>

#include "kit/hunt/test_sources.hpp"
#include "puzzles/ladder/hunt/models.hpp"

namespace unstuck::ladder {

inline constexpr auto known_mistakes = std::to_array<MistakeRow<Mistake>>({
    {Mistake::odd_gaps_over_three, "odd-gaps-over-3",
     "prints -1 when more than three gaps hold an odd number of rungs",
     "가로선이 홀수 개인 칸이 셋보다 많으면 -1을 출력하는"},
    {Mistake::odd_gaps_lower_bound, "parity-lower-bound",
     "adds at least as many rungs as there are gaps with an odd number of them",
     "가로선이 홀수 개인 칸의 수만큼은 꼭 추가해야 한다고 보는"},
    {Mistake::odd_gaps_are_answer, "odd-gaps-as-answer",
     "prints the number of gaps that hold an odd number of rungs",
     "가로선이 홀수 개인 칸의 수를 답으로 출력하는"},
    {Mistake::even_gaps_required, "even-gaps-required",
     "accepts a ladder only when every gap holds an even number of rungs",
     "모든 칸의 가로선이 짝수 개여야만 올바른 사다리로 보는"},
    {Mistake::cycle_bound_is_answer, "swaps-as-answer",
     "counts the swaps that sort the tokens, without checking that there is room for the rungs",
     "가로선을 놓을 자리가 있는지 보지 않고 필요한 교환 횟수만 세는"},
    {Mistake::skips_first_place, "skips-first-cell",
     "never tries a rung in row 1 between lines 1 and 2",
     "첫 행의 1번과 2번 세로선 사이에는 가로선을 놓아 보지 않는"},
    {Mistake::skips_last_place, "skips-last-cell",
     "never tries a rung in the last row between the last two lines",
     "마지막 행의 마지막 두 세로선 사이에는 가로선을 놓아 보지 않는"},
    {Mistake::skips_first_row, "skips-first-row", "never tries a rung in the first row",
     "첫 행에는 가로선을 놓아 보지 않는"},
    {Mistake::skips_last_row, "skips-last-row", "never tries a rung in the last row",
     "마지막 행에는 가로선을 놓아 보지 않는"},
    {Mistake::skips_last_gap, "skips-last-gap", "never tries a rung between the last two lines",
     "마지막 두 세로선 사이에는 가로선을 놓아 보지 않는"},
    {Mistake::resumes_at_column, "column-not-reset",
     "never puts a rung to the left of one that it added in a higher row",
     "다음 행으로 넘어가도 열을 처음으로 되돌리지 않는"},
    {Mistake::one_rung_a_row, "one-rung-a-row", "adds at most one rung to each row",
     "한 행에 가로선을 하나까지만 추가하는"},
    {Mistake::rows_bounded_by_lines, "rows-bounded-by-n",
     "tries rungs only in the first N rows, not in all H",
     "H개가 아니라 처음 N개의 행에만 가로선을 놓아 보는"},
    {Mistake::added_rungs_touch, "added-rungs-touch",
     "checks a new rung against the given ones, but not against those that it added",
     "추가한 가로선끼리 맞닿는지 확인하지 않는"},
    {Mistake::any_rungs_touch, "rungs-touch", "lets a new rung share an end with another",
     "가로선이 옆의 가로선과 맞닿아도 놓는"},
    {Mistake::first_success, "first-success",
     "prints the first plan that it finds, not the shortest",
     "최소가 아니라 처음 찾은 방법의 개수를 출력하는"},
    {Mistake::uncapped, "no-cap", "prints answers above 3 instead of -1",
     "답이 3보다 커도 -1 대신 그 값을 출력하는"},
    {Mistake::cap_of_two, "cap-of-two", "gives up after two rungs, not three",
     "가로선을 세 개가 아니라 두 개까지만 놓아 보는"},
    {Mistake::zero_not_tried, "zero-not-tried",
     "does not check whether the ladder is already right",
     "가로선을 추가하지 않아도 되는 경우를 확인하지 않는"},
    {Mistake::lines_and_rows_swapped, "n-h-swapped",
     "takes N for the number of rows and H for the number of lines",
     "세로선의 수 N과 행의 수 H를 바꿔 쓰는"},
    {Mistake::ends_alike, "rung-ends-alike",
     "marks both ends of a rung alike, so that a token between two rungs may cross the wrong way",
     "가로선의 양 끝을 똑같이 표시해서 두 가로선 사이에서 엉뚱한 쪽으로 건너가는"},
});

}  // namespace unstuck::ladder
