// The usual walk from the penguin with some of its rules changed.
#pragma once

#include <optional>

#include "kit/hunt/rule_changes.hpp"
#include "puzzles/penguin/hunt/survey.hpp"

namespace unstuck::penguin {

enum class Mistake {
    // The sum.
    penguin_not_subtracted,
    penguin_subtracted_twice,
    depth_one_too_high,
    depth_one_too_low,
    whole_branches_kept,
    // The marks.
    nearest_counted_twice,
    no_visited_mark,
    penguin_not_marked,
    // Which supports are kept.
    one_support,
    all_supports,
    farthest_two,
    first_two_found,
    last_two_found,
    lowest_two_numbers,
    equal_depths_merged,
    // What counts as a support.
    first_support_missed,
    last_support_missed,
    one_support_too_many,
    leaves_are_supports,
    only_leaf_supports,
};

// What the program prints; nothing when it finds too few supports, and may do anything.
std::optional<int> model_output(const Survey& survey, RuleChanges<Mistake> changes);

}  // namespace unstuck::penguin
