#include "puzzles/ladder/picture/window.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <utility>

#include "kit/picture/drawing.hpp"

namespace unstuck::ladder::picture {
namespace {

constexpr int board_columns = 48;
constexpr int fewest_shown_lines = 6;
constexpr int most_shown_rows = 36;
constexpr int roomy_columns = 5;
constexpr int shortest_folded_run = 6;

// Takes the first offers that are in range, until it is full.
class Shortlist {
public:
    Shortlist(int count, int room) : count_(count), room_(std::min(count, room)) {}

    void offer(int item) {
        if (item >= 0 && item < count_ && !full()) items_.insert(item);
    }
    [[nodiscard]] bool full() const { return items_.size() == room_; }
    [[nodiscard]] std::vector<int> items() const { return {items_.begin(), items_.end()}; }

private:
    int count_;
    std::size_t room_;
    std::set<int> items_;
};

int narrow_columns(int lines) {
    const int digits = static_cast<int>(std::to_string(lines).size());
    return lines <= 6 ? roomy_columns : lines <= 8 ? 4 : digits + (digits > 2 ? 2 : 1);
}

Axis line_axis(std::vector<int> shown, int lines, int columns) {
    return {std::move(shown), lines, columns * column_pixels, 2 * column_pixels};
}

// Many rows move closer, so that a screen need not shrink the whole board to hold them.
Axis row_axis(std::vector<int> shown, int rows) {
    const int pitch = shown.size() > 14 ? 18 : 28;
    return {std::move(shown), rows, pitch, pitch * 3 / 2};
}

Axis choose_lines(std::span<const int> arrival, std::span<const Rung> marked) {
    const int count = static_cast<int>(arrival.size());
    const int columns = narrow_columns(count);
    Shortlist lines(count, std::max(fewest_shown_lines, board_columns / columns));
    for (const Rung& rung : marked) {
        lines.offer(rung.line);
        lines.offer(rung.line + 1);
    }
    for (int line = 0; line < count && !lines.full(); ++line) {
        if (arrival[line] == line) continue;
        lines.offer(line);
        lines.offer(arrival[line]);
    }
    for (int line = 0; !lines.full(); ++line) lines.offer(line);
    return line_axis(lines.items(), count, count <= official_lines ? roomy_columns : columns);
}

Axis choose_rows(const Board& board, const Axis& lines, std::span<const Rung> marked) {
    const bool all_fit = board.rows() <= most_shown_rows;
    // Each row of a folded board may bring a fold with it.
    Shortlist rows(board.rows(), all_fit ? most_shown_rows : most_shown_rows * 2 / 3);
    for (const Rung& rung : marked) rows.offer(rung.row);
    for (int row = 0; all_fit && row < board.rows(); ++row) rows.offer(row);
    // On a few lines of a crowded board, the first rows would show nothing but stubs.
    const bool crowded = !lines.folds().empty() && std::ssize(board.rungs()) > most_shown_rows;
    for (const Rung& rung : board.rungs()) {
        if (crowded || rows.full()) break;
        if (lines.position(rung.line) || lines.position(rung.line + 1)) rows.offer(rung.row);
    }
    if (rows.items().empty()) rows.offer(0);
    return row_axis(rows.items(), board.rows());
}

}  // namespace

Axis::Axis(std::vector<int> shown, int count, int pitch, int fold_pixels)
    : shown_(std::move(shown)), pitch_(pitch) {
    int next = 0;
    const auto skip_to = [&](int item) {
        if (item == next) return;
        folds_.push_back({item - next, end_ + (fold_pixels - pitch) / 2});
        end_ += fold_pixels;
    };
    for (const int item : shown_) {
        skip_to(item);
        positions_.push_back(end_);
        end_ += pitch;
        next = item + 1;
    }
    skip_to(count);
}

std::optional<int> Axis::position(int item) const {
    const auto found = std::ranges::lower_bound(shown_, item);
    if (found == shown_.end() || *found != item) return std::nullopt;
    return positions_[found - shown_.begin()];
}

Window choose_window(const Board& board, std::span<const int> arrival,
                     std::span<const Rung> marked) {
    Axis lines = choose_lines(arrival, marked);
    Axis rows = choose_rows(board, lines, marked);
    return {std::move(lines), std::move(rows)};
}

Window without_empty_rows(Window window, const Board& board, std::span<const Rung> marked) {
    if (!window.rows.folds().empty()) return window;
    std::set<int> used{board.rows()};
    for (const Rung& rung : board.rungs()) used.insert(rung.row);
    for (const Rung& rung : marked) used.insert(std::clamp(rung.row, 0, board.rows()));
    std::vector<int> shown;
    int first = 0;  // of the run of empty rows before `end`
    for (const int end : used) {
        for (int row = first; row <= end && row < board.rows(); ++row) {
            const bool is_inside = row > first && row < end - 1;
            if (!is_inside || end - first < shortest_folded_run) shown.push_back(row);
        }
        first = end + 1;
    }
    window.rows = row_axis(std::move(shown), board.rows());
    return window;
}

Window narrowed(Window window, const Board& board) {
    window.lines = line_axis(window.lines.shown(), board.lines(), narrow_columns(board.lines()));
    return window;
}

}  // namespace unstuck::ladder::picture
