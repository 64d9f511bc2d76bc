// The Lagrangian bound: let every egg pick its most profitable pattern, and add up the profits.
//
// In a real game each hit is paid by one egg to another, so the prices cancel and the profits of
// its patterns add up to the eggs broken. Each best profit is at least that of the real pattern,
// so their sum is a bound, whatever the prices. It is counted in integers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/search_control.hpp"
#include "puzzles/eggs/search/priced/choices.hpp"
#include "puzzles/eggs/search/priced/combination.hpp"
#include "puzzles/eggs/search/priced/pattern_table.hpp"

namespace unstuck::eggs::search {

// A set of games, with the prices and patterns found for it so far.
struct Branch {
    Choices choices;
    ConvexCombination combination;
    bool narrowed = false;  // the combination may hold patterns that the choices no longer allow
};

// What a round does besides bounding. Finding the losses takes three times as long as the bound.
enum class RoundKind { bound, find_losses, ban_losers };

class PricedBound {
public:
    PricedBound(std::span<const Egg> eggs, int most_cells, SearchControl& control);

    [[nodiscard]] std::int64_t unit() const { return table_.unit(); }
    // Roughly in nanoseconds.
    [[nodiscard]] std::int64_t work() const { return table_.work() / 16 + patterns_seen_ * 16; }

    // One round: bounds the branch's games that break at most `ceiling` eggs, in units, then
    // improves its prices. The bound is negative when there is no game, and empty on a stop.
    // `ban_losers` bans the hits that are in no game that breaks `ceiling` eggs.
    std::optional<std::int64_t> tighten(Branch& branch, int ceiling, RoundKind kind);

    // [held * N + target]: games with that hit are at least this far below the bound of the last
    // round that found losses.
    [[nodiscard]] std::span<const std::int32_t> losses() const { return losses_; }

    static std::size_t bytes_for(int count, int most_cells);

private:
    bool time_is_up();
    void fix_by_reduced_cost(Branch& branch, std::int64_t slack) const;

    SearchControl& control_;
    PatternTable table_;
    Pattern best_;
    std::vector<std::int32_t> losses_;
    std::int64_t patterns_seen_ = 0;
    std::int64_t next_look_at_clock_ = 0;
};

}  // namespace unstuck::eggs::search
