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
using Rows = std::array<Row, official_rows + 1>;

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
    MistakeModel(const Board& board, RuleChanges<Mistake> changes)
        : changes_(changes), lines_(board.lines()), rows_(board.rows()), given_(rows_of(board)) {
        if (has(Mistake::lines_and_rows_swapped)) std::swap(lines_, rows_);
        last_ = {rows_ - 1, lines_ - 2};
        if (has(Mistake::row_too_many)) ++rows_;
        if (has(Mistake::rung_past_last_line)) ++lines_;
        if (has(Mistake::rung_before_first_line)) {
            ++lines_;
            ++first_.line;
            ++last_.line;
            for (Row& row : given_) row <<= 1;
        }
        rungs_ = given_;
    }

    std::optional<int> run() {
        int least = has(Mistake::zero_not_tried) ? 1 : 0;
        if (has(Mistake::odd_gaps_lower_bound)) least = odd_gaps_in(given_);
        int most = has(Mistake::cap_of_two) ? 2 : official_cap;
        if (has(Mistake::uncapped)) most = rows_ * (lines_ / 2);
        if (has(Mistake::first_success)) least = most;

        for (goal_ = least; goal_ <= most; ++goal_) {
            const std::optional<int> added =
                search(has(Mistake::starts_on_the_board) ? first_ : Rung{0, 0}, 0);
            if (calls_ > most_model_calls) return std::nullopt;
            if (added) return added;
        }
        return no_plan;
    }

private:
    std::optional<int> search(Rung first, int added) {
        if (++calls_ > most_model_calls) return std::nullopt;
        const int rungs_left = (has(Mistake::prunes_by_goal) ? goal_ : official_cap) - added;
        const bool is_pruned = has(Mistake::odd_gaps_prune) && odd_gaps_in(rungs_) > rungs_left;
        if (is_pruned &&
            (added < goal_ || has(Mistake::prunes_before_check) || has(Mistake::prunes_by_goal)))
            return std::nullopt;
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
        if (has(Mistake::one_rung_a_row)) return {place.row + 1, 0};
        if (has(Mistake::resumes_one_line_on)) return {place.row, place.line + 1};
        return {place.row, place.line + (has(Mistake::resumes_two_lines_on) ? 2 : 0)};
    }

    [[nodiscard]] bool is_skipped(Rung place) const {
        return (has(Mistake::skips_first_place) && place == first_) ||
               (has(Mistake::skips_last_place) && place == last_) ||
               (has(Mistake::skips_first_row) && place.row == 0) ||
               (has(Mistake::skips_last_row) && place.row == last_.row) ||
               (has(Mistake::skips_last_gap) && place.line == last_.line) ||
               (has(Mistake::rows_bounded_by_lines) && place.row >= lines_);
    }

    [[nodiscard]] bool looks_free(Rung place) const {
        Row heeded = has(Mistake::added_rungs_touch) ? given_[place.row] : rungs_[place.row];
        if (has(Mistake::any_rungs_touch)) heeded = 0;
        const Row from_left = has(Mistake::touches_on_left) ? 0 : heeded << 1;
        const Row from_right = has(Mistake::touches_on_right) ? 0 : heeded >> 1;
        return !has_bit(rungs_[place.row] | from_left | from_right, place.line);
    }

    [[nodiscard]] bool looks_right() const {
        if (has(Mistake::even_gaps_required) && odd_gaps_in(rungs_) > 0) return false;
        // A line that does not exist has no token.
        const int last_token = last_.line + (has(Mistake::trusts_last_token) ? 0 : 1);
        for (int token = first_.line; token <= last_token; ++token) {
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
        if (has(Mistake::looks_right_first) && has_bit(row, line)) return line + 1;
        if (has_bit(row, line - 1)) return line - 1;
        if (has(Mistake::looks_left_first) && has_bit(row, line)) return line + 1;
        // Touching rungs act as swaps made from left to right.
        return line + std::countr_one(row >> line);
    }

    [[nodiscard]] bool has(Mistake mistake) const { return changes_.has(mistake); }

    RuleChanges<Mistake> changes_;
    int lines_;
    int rows_;
    Rung first_{0, 0};  // the corners of the real board
    Rung last_{0, 0};
    Rows given_;
    Rows rungs_{};
    int goal_ = 0;
    int calls_ = 0;
};

int within_cap(int rungs) { return rungs <= official_cap ? rungs : no_plan; }

std::optional<int> rungs_found(const Board& board, RuleChanges<Mistake> changes) {
    if (changes.has(Mistake::odd_gaps_are_answer)) return within_cap(odd_gaps(board));
    if (changes.has(Mistake::cycle_bound_is_answer))
        return within_cap(cycle_bound(arrival_of(board)));
    if (changes.has(Mistake::odd_gaps_over_three) && odd_gaps(board) > official_cap) return no_plan;
    const std::uint64_t outside_search =
        RuleChanges(Mistake::odd_gaps_over_three).bits | RuleChanges(Mistake::no_minus_one).bits;
    return (changes.bits & ~outside_search) == 0 ? solve(board).answer
                                                 : MistakeModel(board, changes).run();
}

}  // namespace

std::optional<int> model_output(const Board& board, RuleChanges<Mistake> changes, int first_best) {
    if (changes.has(Mistake::answers_no_rungs_early) && board.rungs().empty()) return 0;
    const std::optional<int> found = rungs_found(board, changes);
    return found == no_plan && changes.has(Mistake::no_minus_one) ? first_best : found;
}

int odd_gaps(const Board& board) { return odd_gaps_in(rows_of(board)); }

}  // namespace unstuck::ladder
