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
constexpr int row_pixels = 26;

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

Axis choose_lines(std::span<const int> arrival, std::span<const Rung> marked) {
    const int count = static_cast<int>(arrival.size());
    const int digits = static_cast<int>(std::to_string(count).size());
    const int columns = count <= 6 ? 5 : count <= 8 ? 4 : digits + (digits > 2 ? 2 : 1);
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
    return {lines.items(), count, columns * column_pixels, 2 * column_pixels};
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
    return {rows.items(), board.rows(), row_pixels, row_pixels * 3 / 2};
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

}  // namespace unstuck::ladder::picture
