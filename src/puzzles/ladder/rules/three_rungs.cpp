// At most three rungs, from the cycles of the permutation.
//
// Call the path of a token on the given board its strand. A free place lies between two strands,
// and a rung there swaps whoever is on them. So a plan is a list of swaps of strands that undoes
// the permutation, where two swaps that share a strand are in different rows (or they would touch).
// With d = lines - cycles, a plan has d, d + 2, ... rungs, which leaves two shapes:
//  - d rungs: each splits a cycle, so only the at most 2d strands that end astray take part;
//  - d = 1 with strands a and b astray, and no place between them: (a c)(b c)(a c) or
//    (b c)(a c)(b c) for a third strand c. Any other three swaps that make (a b) include (a b).
// Taking the earliest place for each swap loses nothing: it leaves the most rows for the rest.
#include "puzzles/ladder/rules/three_rungs.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "puzzles/ladder/rules/permutation.hpp"

namespace unstuck::ladder {
namespace {

constexpr int most_strays = 6;

// Walks the board from the top, and calls visit(row, line, stray, other) for each free place beside
// a strand in `strays`: `stray` indexes that list, and `other` is the strand across the place.
// Ends early when visit returns true. Returns false when told to stop.
template <class Visit>
bool sweep_free_places(const Board& board, const std::vector<int>& strays, SearchControl& control,
                       Visit visit) {
    struct Line {
        int strand;
        int busy_row;
    };
    std::vector<Line> lines(board.lines());
    for (int line = 0; line < board.lines(); ++line) lines[line] = {line, -1};
    std::vector<int> line_of_stray = strays;
    auto rung = board.rungs().begin();
    std::uint32_t steps = 0;
    const auto must_stop = [&] { return ++steps % 65536 == 0 && control.should_stop(); };
    const auto is_open = [&](int row, int line) {
        return line >= 0 && line < board.lines() && lines[line].busy_row != row;
    };
    const auto line_across = [&](int line, int strand) {
        return line > 0 && lines[line - 1].strand == strand ? line - 1 : line + 1;
    };

    for (int row = 0; row < board.rows(); ++row) {
        for (; rung != board.rungs().end() && rung->row == row; ++rung) {
            Line* pair = &lines[rung->line];
            std::swap(pair[0].strand, pair[1].strand);
            pair[0].busy_row = pair[1].busy_row = row;
            if (must_stop()) return false;
        }
        for (int stray = 0; stray < std::ssize(strays); ++stray) {
            int& line = line_of_stray[stray];
            if (lines[line].busy_row == row) {
                line = line_across(line, strays[stray]);
                continue;
            }
            for (const int beside : {line - 1, line + 1}) {
                if (is_open(row, beside) &&
                    visit(row, std::min(line, beside), stray, lines[beside].strand)) {
                    return true;
                }
            }
        }
        if (must_stop()) return false;
    }
    return true;
}

struct Swap {
    int row;    // -1: the first that will do, below the swap before
    int stray;  // an index into the strays
    int other;  // a strand
};

// Finds the strands to swap, and in which rows; locate() then turns them into rungs.
class ThreeRungSearch {
public:
    ThreeRungSearch(const Board& board, SearchControl& control)
        : board_(board), control_(control) {}

    Solution<Rung> run() {
        if (!find_strays()) return {stopped_ ? Outcome::stopped(0, {}) : Outcome::solved(no_plan)};
        const int needed = cycle_bound(destination_);
        if (needed > official_cap) return {Outcome::solved(no_plan)};
        if (needed == 0) return {Outcome::solved(0)};

        record_meetings();
        const bool found = !stopped_ && (split_cycles(needed) || (needed == 1 && find_detour()));
        std::vector<Rung> rungs = found ? locate() : std::vector<Rung>{};
        if (stopped_) return {Outcome::stopped(needed, {})};
        return {Outcome::solved(found ? static_cast<int>(rungs.size()) : no_plan), rungs};
    }

private:
    // False when more are astray than three rungs can move.
    bool find_strays() {
        Permutation arrival = identity_permutation(board_.lines());
        std::uint32_t steps = 0;
        for (const Rung& rung : board_.rungs()) {
            std::swap(arrival[rung.line], arrival[rung.line + 1]);
            if (++steps % 65536 == 0 && control_.should_stop()) stopped_ = true;
            if (stopped_) return false;
        }
        for (int line = 0; line < board_.lines(); ++line) {
            if (arrival[line] == line) continue;
            if (strays_.size() == most_strays) return false;
            strays_.push_back(line);
        }
        for (const int token : strays_) destination_.push_back(stray_index(arrival[token]));
        return true;
    }

    [[nodiscard]] int stray_index(int strand) const {
        const auto found = std::ranges::find(strays_, strand);
        return found == strays_.end() ? -1 : static_cast<int>(found - strays_.begin());
    }

    static std::uint16_t pair_bit(int low, int high) { return 1U << (high * (high - 1) / 2 + low); }

    template <class Visit>
    void sweep(Visit visit) {
        if (!sweep_free_places(board_, strays_, control_, visit)) stopped_ = true;
    }

    void record_meetings() {
        meetings_.assign(board_.rows(), 0);
        sweep([&](int row, int /*line*/, int stray, int other) {
            const int second = stray_index(other);
            if (second > stray) meetings_[row] |= pair_bit(stray, second);
            return false;
        });
    }

    // Tries every order of splits: at most 6 x 3 x 1 of them.
    bool split_cycles(int left) {
        if (left == 0) return true;
        for (int first = 0; first < std::ssize(strays_); ++first) {
            for (int second = destination_[first]; second != first; second = destination_[second]) {
                if (second > first && try_split(first, second, left)) return true;
            }
        }
        return false;
    }

    bool try_split(int first, int second, int left) {
        stopped_ = stopped_ || (board_.rows() > 65536 && control_.should_stop());
        const std::uint16_t bit = pair_bit(first, second);
        int row = std::max(first_open_row_[first], first_open_row_[second]);
        while (!stopped_ && row < board_.rows() && (meetings_[row] & bit) == 0) ++row;
        if (stopped_ || row == board_.rows()) return false;

        const auto open_before = first_open_row_;
        first_open_row_[first] = first_open_row_[second] = row + 1;
        std::swap(destination_[first], destination_[second]);
        swaps_.push_back({row, first, strays_[second]});
        if (split_cycles(left - 1)) return true;
        swaps_.pop_back();
        std::swap(destination_[first], destination_[second]);
        first_open_row_ = open_before;
        return false;
    }

    // Looks for a strand that meets one stray, then the other, then the first again.
    bool find_detour() {
        // How far each strand has come in each pattern, by the stray that the pattern starts with.
        std::vector<std::array<std::uint8_t, 2>> steps(board_.lines());
        // One row gives a pattern one step only: two would touch.
        int current_row = -1;
        std::vector<std::pair<int, int>> stepped;
        const auto stepped_in = [&](int row, int strand, int opener) {
            if (std::exchange(current_row, row) != row) stepped.clear();
            const std::pair step{strand, opener};
            if (std::ranges::count(stepped, step) > 0) return true;
            stepped.push_back(step);
            return false;
        };
        sweep([&](int row, int /*line*/, int stray, int other) {
            for (const int opener : {0, 1}) {
                std::uint8_t& done = steps[other][opener];
                if ((opener + done) % 2 != stray || stepped_in(row, other, opener)) continue;
                if (++done < 3) continue;
                swaps_ = {{-1, opener, other}, {-1, 1 - opener, other}, {-1, opener, other}};
            }
            return !swaps_.empty();
        });
        return !swaps_.empty();
    }

    // A second sweep finds the lines, so that the first need not store every place.
    std::vector<Rung> locate() {
        std::vector<std::optional<Rung>> places(swaps_.size());
        std::vector<Rung> rungs;
        sweep([&](int row, int line, int stray, int other) {
            for (std::size_t swap = 0; swap < swaps_.size(); ++swap) {
                if (places[swap] || swaps_[swap].stray != stray || swaps_[swap].other != other)
                    continue;
                const bool below_previous =
                    swap == 0 || (places[swap - 1] && places[swap - 1]->row < row);
                if (swaps_[swap].row == -1 ? !below_previous : swaps_[swap].row != row) continue;
                places[swap] = rungs.emplace_back(Rung{row, line});
            }
            return rungs.size() == swaps_.size();
        });
        std::ranges::sort(rungs);
        return rungs;
    }

    const Board& board_;
    SearchControl& control_;
    std::vector<int> strays_;
    // For the token now on each stray strand, the stray strand that ends on its line.
    std::vector<int> destination_;
    // For each row, a bit for each pair of strays with a free place between them.
    std::vector<std::uint16_t> meetings_;
    std::array<int, most_strays> first_open_row_{};
    std::vector<Swap> swaps_;
    bool stopped_ = false;
};

}  // namespace

Solution<Rung> solve_within_three(const Board& board, SearchControl& control) {
    return ThreeRungSearch(board, control).run();
}

}  // namespace unstuck::ladder
