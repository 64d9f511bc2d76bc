// Backtracking: try each free place in reading order, then each one after it, and so on.
// About places^3 / 6 calls with the official cap, and each call walks the tokens down.
#include "puzzles/ladder/rules/plain.hpp"

#include <cstdint>
#include <optional>

#include "base/format.hpp"
#include "puzzles/ladder/rules/grid.hpp"

namespace unstuck::ladder {
namespace {

constexpr std::int64_t largest_plain_area = 100'000'000;  // the grid takes a byte a place
constexpr int deepest_recursion = 10'000;

class PlainSearch {
public:
    PlainSearch(const Board& board, int max_added, SearchControl& control)
        : grid_(board), max_added_(max_added), control_(control) {}

    Solution<Rung> run() {
        search({0, 0});
        if (!stopped_) return {Outcome::solved(best_.value_or(no_plan)), best_rungs_};
        return {Outcome::stopped(0, best_), best_rungs_};
    }

private:
    // Adds rungs at `first` or after it, so that each set of places is tried in one order only.
    void search(Rung first) {
        const int count = static_cast<int>(added_.size());
        if (best_ && count >= *best_) return;  // more rungs cannot beat the best so far
        if (every_token_gets_home()) {
            best_ = count;
            best_rungs_ = added_;
            control_.report(0, best_);
            return;
        }
        if (count == max_added_) return;
        if (count == deepest_recursion) stopped_ = true;

        for (int row = first.row; row < grid_.rows() && !stopped_; ++row) {
            const int first_line = row == first.row ? first.line : 0;
            for (int line = first_line; line + 1 < grid_.lines() && !stopped_; ++line) {
                count_work(1);
                if (!grid_.is_free({row, line})) continue;
                add({row, line});
                search({row, line + 1});
                undo_add({row, line});
            }
        }
    }

    void add(Rung rung) {
        grid_.add(rung);
        added_.push_back(rung);
    }

    void undo_add(Rung rung) {
        grid_.remove(rung);
        added_.pop_back();
    }

    bool every_token_gets_home() {
        for (int token = 0; token < grid_.lines(); ++token) {
            count_work(grid_.rows());
            if (grid_.end_line(token) != token || stopped_) return false;
        }
        return true;
    }

    void count_work(int steps) {
        work_ += steps;
        if (work_ < 100'000) return;
        work_ = 0;
        stopped_ = stopped_ || control_.should_stop();
    }

    Grid grid_;
    int max_added_;
    SearchControl& control_;
    std::vector<Rung> added_;
    std::vector<Rung> best_rungs_;
    std::optional<int> best_;
    int work_ = 0;
    bool stopped_ = false;
};

}  // namespace

Solution<Rung> solve_plain(const Board& board, int max_added, SearchControl& control) {
    if (std::int64_t{board.lines()} * board.rows() > largest_plain_area) {
        throw InputError(say("the plain method takes N x H up to {0}; use the fast one",
                             "plain 방법은 N x H가 {0} 이하일 때만 쓸 수 있습니다. fast를 쓰세요",
                             largest_plain_area));
    }
    return PlainSearch(board, max_added, control).run();
}

}  // namespace unstuck::ladder
