#pragma once

#include <span>
#include <vector>

#include "puzzles/ladder/picture/window.hpp"
#include "puzzles/ladder/rules/permutation.hpp"

namespace unstuck::ladder::picture {

// From the first and the last row to the tokens, in pixels.
inline constexpr int token_clearance = 32;

// The tokens on their way down a board with some rungs added, as seen through a window.
struct Descent {
    struct Level {
        int y;
        std::vector<int> tokens;  // on each shown line
    };

    std::vector<Rung> added;    // in reading order
    std::vector<Level> levels;  // the top, before and after each shown row, and the bottom
    Permutation arrival;

    [[nodiscard]] int tokens_home() const;
    // The tokens that end on another line, or only the first when their routes would be a tangle.
    [[nodiscard]] std::vector<int> strays_to_trace() const;
};

// The rungs must be legal. O(N + M).
Descent descend(const Board& board, const Window& window, std::span<const Rung> added);

}  // namespace unstuck::ladder::picture
