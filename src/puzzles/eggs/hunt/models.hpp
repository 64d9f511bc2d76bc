// The usual backtracking with some of its rules changed.
#pragma once

#include <optional>
#include <vector>

#include "kit/hunt/rule_changes.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {

enum class Mistake {
    // What counts as broken.
    zero_survives,
    zero_not_counted,
    zero_plays_on,
    zero_is_target,
    zero_takes_turn,
    // How a turn passes.
    optional_hit,
    broken_target_passes,
    flag_reset_in_loop,
    ends_at_broken_egg,
    lost_at_broken_egg,
    lost_without_target,
    lost_at_any_pass,
    last_turn_left_out,
    broken_egg_hits,
    // Which targets are tried.
    only_rightwards,
    hits_broken_eggs,
    hits_itself,
    greedy_most_breaks,
    greedy_weakest,
    breaks_when_it_can,
    equal_eggs_alike,
    one_break_a_turn,
    // What a hit does.
    not_restored,
    held_not_restored,
    target_not_restored,
    held_unharmed,
    own_weight,
    // How the input is kept.
    keyed_by_weight,
    columns_swapped,
    // Variations.
    passes_by_count,     // not by a flag that a hit sets
    skips_itself_first,  // before anything else in the loop over targets
    also_passes_when_broken,
    prunes_ties,
    answers_one_egg_early,
};

// What the program prints; nothing when it would search for long.
std::optional<int> model_output(std::vector<Egg> eggs, RuleChanges<Mistake> changes,
                                int first_best = 0);

}  // namespace unstuck::eggs
