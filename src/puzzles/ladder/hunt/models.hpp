// The usual backtracking with some of its rules changed.
#pragma once

#include <optional>

#include "kit/hunt/rule_changes.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

enum class Mistake {
    // Reasoning that is false.
    odd_gaps_over_three,
    odd_gaps_lower_bound,
    odd_gaps_prune,
    odd_gaps_are_answer,
    even_gaps_required,
    cycle_bound_is_answer,
    // Which places are tried.
    skips_first_place,
    skips_last_place,
    skips_first_row,
    skips_last_row,
    skips_last_gap,
    rung_past_last_line,
    rung_before_first_line,
    row_too_many,
    resumes_at_column,
    one_rung_a_row,
    rows_bounded_by_lines,
    added_rungs_touch,
    any_rungs_touch,
    touches_on_left,
    touches_on_right,
    // When the search ends.
    first_success,
    uncapped,
    cap_of_two,
    zero_not_tried,
    no_minus_one,
    // How the board is kept.
    lines_and_rows_swapped,
    ends_alike,
    // Variations.
    resumes_one_line_on,
    resumes_two_lines_on,
    prunes_by_goal,  // against the rungs left to this depth of the deepening, not to the cap
    prunes_before_check,
    looks_left_first,  // which rung a token takes where two touch
    looks_right_first,
    starts_on_the_board,  // only the later rows begin at a line 0
    trusts_last_token,    // which must be right when all the others are
    answers_no_rungs_early,
};

// What the program prints for an official board; nothing when it would search for long.
std::optional<int> model_output(const Board& board, RuleChanges<Mistake> changes,
                                int first_best = official_cap + 1);

// The gaps between neighbouring lines that hold an odd number of rungs.
int odd_gaps(const Board& board);

}  // namespace unstuck::ladder
