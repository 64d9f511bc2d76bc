// Depth-first search over the turns with a transposition table, for trays of a few dozen eggs.
//
// It asks whether any game beats the best plan, and remembers the positions from which none does.
// An egg whose turn has passed is only ever a target, so its place in the row no longer matters:
// such eggs are a multiset, and of two equal ones only one is tried. With equal or close weights
// that leaves few positions, just where the Lagrangian bound is weakest.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/eggs/search/bounds.hpp"
#include "puzzles/eggs/search/memo/damage_levels.hpp"
#include "puzzles/eggs/search/memo/position_table.hpp"

namespace unstuck::eggs::search {

class MemoSearch {
public:
    static constexpr int most_eggs = 32;

    MemoSearch(std::span<const Egg> eggs, Bounds& bounds, std::size_t memory_bytes);

    // Goes on for a moment. Returns the cost, roughly in nanoseconds.
    std::int64_t advance();

private:
    using Durabilities = std::array<int, most_eggs>;  // 0 once broken
    using Key = std::array<std::uint32_t, most_eggs>;

    // A position whose held egg is whole and has a target.
    struct Frame {
        Durabilities left;
        int held;
        int broken;
        Key key;
        std::array<std::uint8_t, most_eggs> targets;  // those still to try, the next one last
        int untried;
    };

    void enter(Durabilities left, int held, int broken);
    void offer_plan();
    [[nodiscard]] Key key_of(const Durabilities& left, int held) const;
    void list_targets(Frame& frame) const;

    std::span<const Egg> eggs_;
    int count_;
    Bounds& bounds_;
    DamageLevels levels_;
    PositionTable table_;
    std::vector<int> by_weight_;     // heaviest first
    std::vector<int> weight_ranks_;  // equal for equal weights
    std::vector<Frame> stack_;
};

}  // namespace unstuck::eggs::search
