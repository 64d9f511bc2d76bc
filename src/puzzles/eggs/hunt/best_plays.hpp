// Walks through every play of an official tray, to see what the best ones have in common.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "unstuck/eggs.hpp"

namespace unstuck::eggs {

enum class Turn { none_breaks, held_breaks, target_breaks, both_break, held_is_broken, no_target };
inline constexpr int turn_kinds = 6;

// The bit that stands for a held egg with a target, or with a kind of turn.
constexpr std::uint64_t turn_bit(int held, int detail) {
    return std::uint64_t{1} << (held * official_eggs + detail);
}

struct BestPlayStats {
    int best = -1;
    int best_plays = 0;
    std::uint64_t forced_hits = 0;   // in every best play, by turn_bit(held, target)
    std::uint64_t forced_turns = 0;  // in every best play, by turn_bit(held, kind)
    int breakable = 0;               // the eggs that some play breaks
    int calls = 0;                   // what the plain search would make
};

// Nothing when the plain search makes more than `most_calls`.
std::optional<BestPlayStats> best_play_stats(std::span<const Egg> eggs, int most_calls);

// For a tray whose eggs can all be broken. It is far quicker, since it leaves a play as soon as
// that cannot happen, and `calls` counts only what it walked.
std::optional<BestPlayStats> take_best_play_stats_full_breaks(std::span<const Egg> eggs,
                                                              int most_calls);

}  // namespace unstuck::eggs
