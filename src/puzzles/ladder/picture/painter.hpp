#pragma once

#include <optional>
#include <span>
#include <vector>

#include "kit/picture/scene.hpp"
#include "puzzles/ladder/picture/descent.hpp"

namespace unstuck::ladder::picture {

// The board with its added rungs, the routes of the `traced` tokens, and perhaps a rung that may
// not be added.
Drawing draw_board(const Board& board, const Window& window, const Descent& descent,
                   std::span<const int> traced, std::optional<Rung> illegal = std::nullopt);
// With the routes of the tokens that go astray.
Drawing draw_board(const Board& board, const Window& window, const Descent& descent);

struct Panel {
    Text title;
    Drawing board;
};

// Boards seen through one window, side by side if a terminal has room, else one above the other.
Drawing arranged(const Window& window, std::vector<Panel> panels);

std::vector<LegendEntry> board_legend(const Window& window, bool with_illegal);

}  // namespace unstuck::ladder::picture
