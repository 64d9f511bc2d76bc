// The usual backtracking with one thing wrong.
#pragma once

#include <optional>

#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

enum class Mistake {
    // Reasoning that is false.
    odd_gaps_over_three,
    odd_gaps_lower_bound,
    odd_gaps_are_answer,
    even_gaps_required,
    cycle_bound_is_answer,
    // Which places are tried.
    skips_first_place,
    skips_last_place,
    skips_first_row,
    skips_last_row,
    skips_last_gap,
    resumes_at_column,
    one_rung_a_row,
    rows_bounded_by_lines,
    added_rungs_touch,
    any_rungs_touch,
    // When the search ends.
    first_success,
    uncapped,
    cap_of_two,
    zero_not_tried,
    // How the board is kept.
    lines_and_rows_swapped,
    ends_alike,
};

// What the program prints for an official board; nothing when it would search for long.
std::optional<int> model_output(const Board& board, Mistake mistake);

// The gaps between neighbouring lines that hold an odd number of rungs.
int odd_gaps(const Board& board);

}  // namespace unstuck::ladder
