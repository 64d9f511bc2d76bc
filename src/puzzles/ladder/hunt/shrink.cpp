#include "puzzles/ladder/hunt/shrink.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "puzzles/hunt.hpp"
#include "puzzles/ladder/hunt/boards.hpp"
#include "puzzles/ladder/permutation.hpp"

namespace unstuck::ladder {
namespace {

// Up to here every pair of rungs is tried, not only those that cancel.
constexpr std::size_t few_rungs = 12;

// A board with its rungs in the order written, on which a failure may depend.
struct Draft {
    Shape shape;
    std::vector<Rung> rungs;
};

Draft draft_of(std::string_view input) {
    const std::vector<int> numbers = numbers_of(input);
    Draft draft{{numbers[0], numbers[2]}, {}};
    for (std::size_t at = 3; at + 1 < numbers.size(); at += 2) {
        draft.rungs.push_back({numbers[at] - 1, numbers[at + 1] - 1});
    }
    return draft;
}

Grid grid_for(const Draft& draft) { return grid_of(draft.shape, draft.rungs); }

Draft without_rows(Draft draft, int first, int count) {
    std::erase_if(draft.rungs,
                  [&](Rung rung) { return rung.row >= first && rung.row < first + count; });
    for (Rung& rung : draft.rungs) rung.row -= rung.row >= first ? count : 0;
    draft.shape.rows -= count;
    return draft;
}

// Pulls a token's whole way out of the ladder. The other tokens still end in the same order.
Draft without_token(Draft draft, int token) {
    const Grid grid = grid_for(draft);
    std::vector<int> way{token};
    for (int row = 0; row < grid.rows(); ++row) way.push_back(grid.line_after(row, way.back()));
    std::erase_if(draft.rungs, [&](Rung rung) {
        return rung.line == way[rung.row] || rung.line + 1 == way[rung.row];
    });
    for (Rung& rung : draft.rungs) rung.line -= rung.line > way[rung.row] ? 1 : 0;
    --draft.shape.lines;
    return draft;
}

Draft without_line(Draft draft, int line) {
    std::erase_if(draft.rungs,
                  [&](Rung rung) { return rung.line == line || rung.line + 1 == line; });
    return without_token(std::move(draft), line);
}

Draft without_rungs(Draft draft, Rung first, Rung second) {
    std::erase_if(draft.rungs, [&](Rung rung) { return rung == first || rung == second; });
    return draft;
}

// Lifts each rung as far as it goes without passing another, and drops the rows left empty.
Draft compacted(Draft draft) {
    std::vector<int> first_clear_row(draft.shape.lines);
    const Draft before = draft;
    for (const Rung& rung : grid_for(before).rungs()) {
        const int row = std::max(first_clear_row[rung.line], first_clear_row[rung.line + 1]);
        first_clear_row[rung.line] = first_clear_row[rung.line + 1] = row + 1;
        draft.rungs[std::ranges::find(before.rungs, rung) - before.rungs.begin()].row = row;
    }
    draft.shape.rows = std::max(1, std::ranges::max(first_clear_row));
    return draft;
}

void drop_lines(const Draft& draft, std::vector<Draft>& steps) {
    if (draft.shape.lines == 2) return;
    for (int line = 0; line < draft.shape.lines; ++line)
        steps.push_back(without_token(draft, line));
    for (int line = 0; line < draft.shape.lines; ++line) steps.push_back(without_line(draft, line));
}

void drop_rows(const Draft& draft, std::vector<Draft>& steps) {
    const int rows = draft.shape.rows;
    for (const int count : {rows / 2, rows / 4, 2, 1}) {
        if (count < 1 || count >= rows) continue;
        const int stride = count > 2 ? count : 1;
        for (int first = 0; first + count <= rows; first += stride) {
            steps.push_back(without_rows(draft, first, count));
        }
    }
}

// Two neighbouring rows become one, where their rungs leave room.
void merge_rows(const Draft& draft, std::vector<Draft>& steps) {
    const Grid grid = grid_for(draft);
    for (int row = 1; row < draft.shape.rows; ++row) {
        Draft merged = draft;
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
void drop_pairs(const Draft& draft, std::vector<Draft>& steps) {
    const std::vector<Rung> rungs = grid_for(draft).rungs();
    Permutation tokens = identity_permutation(draft.shape.lines);
    std::vector<std::pair<int, int>> swapped;
    for (const Rung& rung : rungs) {
        std::swap(tokens[rung.line], tokens[rung.line + 1]);
        swapped.emplace_back(std::minmax(tokens[rung.line], tokens[rung.line + 1]));
    }
    const bool tries_all = rungs.size() <= few_rungs;
    for (std::size_t first = 0; first < rungs.size(); ++first) {
        for (std::size_t second = first + 1; second < rungs.size(); ++second) {
            if (!tries_all && swapped[first] != swapped[second]) continue;
            steps.push_back(without_rungs(draft, rungs[first], rungs[second]));
            if (!tries_all) break;
        }
    }
}

}  // namespace

std::vector<std::string> smaller_boards(std::string_view input) {
    const Draft draft = draft_of(input);
    std::vector<Draft> steps;
    if (Draft compact = compacted(draft); compact.shape.rows < draft.shape.rows) {
        steps.push_back(std::move(compact));
    }
    drop_lines(draft, steps);
    drop_rows(draft, steps);
    merge_rows(draft, steps);
    drop_pairs(draft, steps);
    for (const Rung& rung : draft.rungs) steps.push_back(without_rungs(draft, rung, rung));
    steps.push_back({draft.shape, grid_for(draft).rungs()});

    std::vector<std::string> texts;
    texts.reserve(steps.size());
    for (const Draft& step : steps) texts.push_back(board_text(step.shape, step.rungs));
    return distinct_steps(std::move(texts), board_text(draft.shape, draft.rungs));
}

}  // namespace unstuck::ladder
