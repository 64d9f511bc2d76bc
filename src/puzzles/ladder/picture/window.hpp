// The part of a board that a drawing has room for.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "unstuck/ladder.hpp"

namespace unstuck::ladder::picture {

// Some of the lines, or some of the rows, each with its place in the drawing.
class Axis {
public:
    Axis() = default;
    // `pitch` is the distance between neighbours; a fold takes `fold_pixels` more.
    Axis(std::vector<int> shown, int count, int pitch, int fold_pixels);

    struct Fold {
        int hidden;
        int position;  // of its middle
    };

    [[nodiscard]] const std::vector<int>& shown() const { return shown_; }
    [[nodiscard]] const std::vector<Fold>& folds() const { return folds_; }
    [[nodiscard]] std::optional<int> position(int item) const;
    [[nodiscard]] int pitch() const { return pitch_; }
    // Where one more item would be.
    [[nodiscard]] int end() const { return end_; }

private:
    std::vector<int> shown_;  // in order
    std::vector<int> positions_;
    std::vector<Fold> folds_;
    int pitch_ = 0;
    int end_ = 0;
};

struct Window {
    Axis lines;
    Axis rows;

    [[nodiscard]] bool is_whole() const { return lines.folds().empty() && rows.folds().empty(); }
};

// All of a small board. Of a large one: the places of `marked`, the lines where tokens arrive
// wrongly, and the first rows that have a rung on those lines. O(N + M).
Window choose_window(const Board& board, std::span<const int> arrival,
                     std::span<const Rung> marked);

// Folds long runs of rows that hold no rung, given or marked, in a window that shows every row.
Window without_empty_rows(Window window, const Board& board, std::span<const Rung> marked);

// The same lines closer together, so that two boards fit side by side in a terminal.
Window narrowed(Window window, const Board& board);

}  // namespace unstuck::ladder::picture
