#include "puzzles/ladder/search/transposition_sort.hpp"

#include <algorithm>

#include "puzzles/ladder/search/course.hpp"

namespace unstuck::ladder::search {
namespace {

// The row with a rung that follows the longest run of empty rows, round the ring.
int row_after_longest_gap(const Board& board) {
    int best_row = 0;
    int longest = -1;
    int previous = board.rungs().empty() ? 0 : board.rungs().back().row - board.rows();
    for (const Rung& rung : board.rungs()) {
        if (rung.row - previous > longest)
            std::tie(longest, best_row) = std::pair(rung.row - previous, rung.row);
        previous = rung.row;
    }
    return best_row;
}

}  // namespace

std::optional<std::vector<Rung>> sort_through_empty_rows(const Board& board) {
    const Course course(board, {.cut = row_after_longest_gap(board)});
    for (const int parity : {0, 1}) {
        std::vector<int> tokens = course.home();
        std::vector<Rung> plan;
        for (int row = course.first_open_row(); row < course.rows(); ++row) {
            for (int line = (row + parity) % 2; line + 1 < course.lines(); line += 2) {
                if (tokens[line] < tokens[line + 1]) continue;
                std::swap(tokens[line], tokens[line + 1]);
                plan.push_back(course.on_board(Place{row, line}));
            }
        }
        if (std::ranges::is_sorted(tokens)) return plan;
    }
    return std::nullopt;
}

}  // namespace unstuck::ladder::search
