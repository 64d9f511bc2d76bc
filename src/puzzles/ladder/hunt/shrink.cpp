#include "puzzles/ladder/hunt/shrink.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "kit/hunt/test_sources.hpp"
#include "puzzles/ladder/hunt/boards.hpp"
#include "puzzles/ladder/rules/permutation.hpp"

namespace unstuck::ladder {
namespace {

// Up to here every pair of rungs is tried, not only those that cancel.
constexpr std::size_t few_rungs = 12;

// A board with its rungs in the order written, on which a failure may depend.
struct BoardText {
    Shape shape;
    std::vector<Rung> rungs;
};

BoardText board_text_of(std::string_view input) {
    const std::vector<int> numbers = numbers_of(input);
    BoardText written{{numbers[0], numbers[2]}, {}};
    for (std::size_t at = 3; at + 1 < numbers.size(); at += 2) {
        written.rungs.push_back({numbers[at] - 1, numbers[at + 1] - 1});
    }
    return written;
}

Grid grid_for(const BoardText& written) { return grid_of(written.shape, written.rungs); }

BoardText without_rows(BoardText written, int first, int count) {
    std::erase_if(written.rungs,
                  [&](Rung rung) { return rung.row >= first && rung.row < first + count; });
    for (Rung& rung : written.rungs) rung.row -= rung.row >= first ? count : 0;
    written.shape.rows -= count;
    return written;
}

// Pulls a token's whole way out of the ladder. The other tokens still end in the same order.
BoardText without_token(BoardText written, int token) {
    const Grid grid = grid_for(written);
    std::vector<int> way{token};
    for (int row = 0; row < grid.rows(); ++row) way.push_back(grid.line_after(row, way.back()));
    std::erase_if(written.rungs, [&](Rung rung) {
        return rung.line == way[rung.row] || rung.line + 1 == way[rung.row];
    });
    for (Rung& rung : written.rungs) rung.line -= rung.line > way[rung.row] ? 1 : 0;
    --written.shape.lines;
    return written;
}

BoardText without_line(BoardText written, int line) {
    std::erase_if(written.rungs,
                  [&](Rung rung) { return rung.line == line || rung.line + 1 == line; });
    return without_token(std::move(written), line);
}

BoardText without_rungs(BoardText written, Rung first, Rung second) {
    std::erase_if(written.rungs, [&](Rung rung) { return rung == first || rung == second; });
    return written;
}

// Lifts each rung as far as it goes without passing another, and drops the rows left empty.
BoardText compacted(BoardText written) {
    std::vector<int> first_clear_row(written.shape.lines);
    const BoardText before = written;
    for (const Rung& rung : grid_for(before).rungs()) {
        const int row = std::max(first_clear_row[rung.line], first_clear_row[rung.line + 1]);
        first_clear_row[rung.line] = first_clear_row[rung.line + 1] = row + 1;
        written.rungs[std::ranges::find(before.rungs, rung) - before.rungs.begin()].row = row;
    }
    written.shape.rows = std::max(1, std::ranges::max(first_clear_row));
    return written;
}

void drop_lines(const BoardText& written, std::vector<BoardText>& steps) {
    if (written.shape.lines == 2) return;
    for (int line = 0; line < written.shape.lines; ++line)
        steps.push_back(without_token(written, line));
    for (int line = 0; line < written.shape.lines; ++line)
        steps.push_back(without_line(written, line));
}

void drop_rows(const BoardText& written, std::vector<BoardText>& steps) {
    const int rows = written.shape.rows;
    for (const int count : {rows / 2, rows / 4, 2, 1}) {
        if (count < 1 || count >= rows) continue;
        const int stride = count > 2 ? count : 1;
        for (int first = 0; first + count <= rows; first += stride) {
            steps.push_back(without_rows(written, first, count));
        }
    }
}

// Two neighbouring rows become one, where their rungs leave room.
void merge_rows(const BoardText& written, std::vector<BoardText>& steps) {
    const Grid grid = grid_for(written);
    for (int row = 1; row < written.shape.rows; ++row) {
        BoardText merged = written;
        bool fits = true;
        for (Rung& rung : merged.rungs) {
            if (rung.row != row) continue;
            --rung.row;
            fits = fits && grid.is_free(rung);
        }
        if (fits) steps.push_back(without_rows(merged, row, 1));
    }
}

// Without two rungs that swap the same tokens, every token still ends where it did.
void drop_pairs(const BoardText& written, std::vector<BoardText>& steps) {
    const std::vector<Rung> rungs = grid_for(written).rungs();
    Permutation tokens = identity_permutation(written.shape.lines);
    std::vector<std::pair<int, int>> swapped;
    for (const Rung& rung : rungs) {
        std::swap(tokens[rung.line], tokens[rung.line + 1]);
        swapped.emplace_back(std::minmax(tokens[rung.line], tokens[rung.line + 1]));
    }
    const bool tries_all = rungs.size() <= few_rungs;
    for (std::size_t first = 0; first < rungs.size(); ++first) {
        for (std::size_t second = first + 1; second < rungs.size(); ++second) {
            if (!tries_all && swapped[first] != swapped[second]) continue;
            steps.push_back(without_rungs(written, rungs[first], rungs[second]));
            if (!tries_all) break;
        }
    }
}

}  // namespace

std::vector<std::string> smaller_boards(std::string_view input) {
    const BoardText written = board_text_of(input);
    std::vector<BoardText> steps;
    if (BoardText compact = compacted(written); compact.shape.rows < written.shape.rows) {
        steps.push_back(std::move(compact));
    }
    drop_lines(written, steps);
    drop_rows(written, steps);
    merge_rows(written, steps);
    drop_pairs(written, steps);
    for (const Rung& rung : written.rungs) steps.push_back(without_rungs(written, rung, rung));
    steps.push_back({written.shape, grid_for(written).rungs()});

    std::vector<std::string> texts;
    texts.reserve(steps.size());
    for (const BoardText& step : steps) texts.push_back(board_text(step.shape, step.rungs));
    return distinct_steps(std::move(texts), board_text(written.shape, written.rungs));
}

}  // namespace unstuck::ladder
