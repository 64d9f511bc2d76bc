#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

// A board as a table of places, a byte each, for code that edits it.
class Grid {
public:
    Grid(int lines, int rows)
        : lines_(lines), rows_(rows), cells_(static_cast<std::size_t>(lines + 1) * rows) {}
    explicit Grid(const Board& board) : Grid(board.lines(), board.rows()) {
        for (const Rung& rung : board.rungs()) add(rung);
    }

    [[nodiscard]] int lines() const { return lines_; }
    [[nodiscard]] int rows() const { return rows_; }

    // `line` may be -1 or lines - 1, where there is never a rung.
    [[nodiscard]] bool has(Rung place) const { return cells_[index(place)] != 0; }
    // Could a rung be added here without repeating or touching one?
    [[nodiscard]] bool is_free(Rung place) const {
        const std::size_t at = index(place);
        return (cells_[at - 1] | cells_[at] | cells_[at + 1]) == 0;
    }
    void add(Rung place) { cells_[index(place)] = 1; }
    void remove(Rung place) { cells_[index(place)] = 0; }

    // Where a token on `line` is after this row.
    [[nodiscard]] int line_after(int row, int line) const {
        if (has({row, line})) return line + 1;
        return has({row, line - 1}) ? line - 1 : line;
    }

    // Where the token that starts on `line` ends.
    [[nodiscard]] int end_line(int line) const {
        for (int row = 0; row < rows_; ++row) line = line_after(row, line);
        return line;
    }

    // In reading order.
    [[nodiscard]] std::vector<Rung> rungs() const {
        std::vector<Rung> found;
        for (int row = 0; row < rows_; ++row) {
            for (int line = 0; line + 1 < lines_; ++line) {
                if (has({row, line})) found.push_back({row, line});
            }
        }
        return found;
    }
    [[nodiscard]] Board board() const { return {lines_, rows_, rungs()}; }

private:
    [[nodiscard]] std::size_t index(Rung place) const {
        return static_cast<std::size_t>(lines_ + 1) * place.row + (place.line + 1);
    }

    int lines_;
    int rows_;
    std::vector<std::uint8_t> cells_;
};

}  // namespace unstuck::ladder
