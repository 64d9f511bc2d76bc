#include "puzzles/ladder/hunt/models.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "puzzles/ladder/rules/permutation.hpp"

namespace unstuck::ladder {
namespace {

constexpr int most_model_calls = 20'000;

// Bit `line` stands for the rung from `line` to `line + 1`.
using Row = std::uint32_t;
using Rows = std::array<Row, official_rows>;

Rows rows_of(const Board& board) {
    Rows rows{};
    for (const Rung& rung : board.rungs()) rows[rung.row] |= Row{1} << rung.line;
    return rows;
}

int odd_gaps_in(const Rows& rows) {
    Row parities = 0;
    for (const Row row : rows) parities ^= row;
    return std::popcount(parities);
}

bool has_bit(Row row, int line) { return line >= 0 && (row >> line & 1) != 0; }

class MistakeModel {
public:
    MistakeModel(const Board& board, Mistake mistake)
        : mistake_(mistake),
          lines_(has(Mistake::lines_and_rows_swapped) ? board.rows() : board.lines()),
          rows_(has(Mistake::lines_and_rows_swapped) ? board.lines() : board.rows()),
          given_(rows_of(board)),
          rungs_(given_) {}

    std::optional<int> run() {
        int least = has(Mistake::zero_not_tried) ? 1 : 0;
        if (has(Mistake::odd_gaps_lower_bound)) least = odd_gaps_in(given_);
        int most = has(Mistake::cap_of_two) ? 2 : official_cap;
        if (has(Mistake::uncapped)) most = rows_ * (lines_ / 2);
        if (has(Mistake::first_success)) least = most;

        for (goal_ = least; goal_ <= most; ++goal_) {
            const std::optional<int> added = search({0, 0}, 0);
            if (calls_ > most_model_calls) return std::nullopt;
            if (added) return added;
        }
        return no_plan;
    }

private:
    std::optional<int> search(Rung first, int added) {
        if (++calls_ > most_model_calls) return std::nullopt;
        if ((added == goal_ || has(Mistake::first_success)) && looks_right()) return added;
        if (added == goal_) return std::nullopt;

        for (int row = first.row; row < rows_; ++row) {
            const bool resumes = row == first.row || has(Mistake::resumes_at_column);
            for (int line = resumes ? first.line : 0; line + 1 < lines_; ++line) {
                if (is_skipped({row, line}) || !looks_free({row, line})) continue;
                rungs_[row] ^= Row{1} << line;
                const std::optional<int> found = search(next_after({row, line}), added + 1);
                rungs_[row] ^= Row{1} << line;
                if (found) return found;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Rung next_after(Rung place) const {
        return has(Mistake::one_rung_a_row) ? Rung{place.row + 1, 0} : place;
    }

    [[nodiscard]] bool is_skipped(Rung place) const {
        const Rung last{rows_ - 1, lines_ - 2};
        return (has(Mistake::skips_first_place) && place == Rung{0, 0}) ||
               (has(Mistake::skips_last_place) && place == last) ||
               (has(Mistake::skips_first_row) && place.row == 0) ||
               (has(Mistake::skips_last_row) && place.row == last.row) ||
               (has(Mistake::skips_last_gap) && place.line == last.line) ||
               (has(Mistake::rows_bounded_by_lines) && place.row >= lines_);
    }

    [[nodiscard]] bool looks_free(Rung place) const {
        Row heeded = has(Mistake::added_rungs_touch) ? given_[place.row] : rungs_[place.row];
        if (has(Mistake::any_rungs_touch)) heeded = 0;
        return !has_bit(rungs_[place.row] | heeded << 1 | heeded >> 1, place.line);
    }

    [[nodiscard]] bool looks_right() const {
        if (has(Mistake::even_gaps_required) && odd_gaps_in(rungs_) > 0) return false;
        for (int token = 0; token < lines_; ++token) {
            int line = token;
            for (int row = 0; row < rows_; ++row) line = line_after(rungs_[row], line);
            if (line != token) return false;
        }
        return true;
    }

    [[nodiscard]] int line_after(Row row, int line) const {
        if (has(Mistake::ends_alike)) {
            const Row ends = row | row << 1;
            if (!has_bit(ends, line)) return line;
            return has_bit(ends, line + 1) ? line + 1 : line - 1;
        }
        // Touching rungs act as swaps made from left to right.
        if (has_bit(row, line - 1)) return line - 1;
        return line + std::countr_one(row >> line);
    }

    [[nodiscard]] bool has(Mistake mistake) const { return mistake_ == mistake; }

    Mistake mistake_;
    int lines_;
    int rows_;
    Rows given_;
    Rows rungs_;
    int goal_ = 0;
    int calls_ = 0;
};

int within_cap(int rungs) { return rungs <= official_cap ? rungs : no_plan; }

}  // namespace

std::optional<int> model_output(const Board& board, Mistake mistake) {
    switch (mistake) {
        case Mistake::odd_gaps_over_three:
            return odd_gaps(board) > official_cap ? no_plan : solve(board).answer;
        case Mistake::odd_gaps_are_answer:
            return within_cap(odd_gaps(board));
        case Mistake::cycle_bound_is_answer:
            return within_cap(cycle_bound(arrival_of(board)));
        default:
            return MistakeModel(board, mistake).run();
    }
}

int odd_gaps(const Board& board) { return odd_gaps_in(rows_of(board)); }

}  // namespace unstuck::ladder
