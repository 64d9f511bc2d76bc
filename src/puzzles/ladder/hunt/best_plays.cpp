#include "puzzles/ladder/hunt/best_plays.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "puzzles/ladder/rules/permutation.hpp"

namespace unstuck::ladder {
namespace {

// Rungs added in reading order act on the arrival as swaps of their openings' tokens, so no token
// has to be walked down again.
class BestPlayWalk {
public:
    explicit BestPlayWalk(const Board& board)
        : grid_(board), openings_(openings_of(grid_)), arrival_(arrival_of(board)) {}

    BestPlayStats run(int answer) {
        walk(0, answer);
        return stats_;
    }

private:
    void walk(std::size_t first, int rungs_left) {
        if (cycle_bound(arrival_) > rungs_left) return;
        if (rungs_left == 0) {
            count_plan();
            return;
        }
        for (std::size_t next = first; next < openings_.size(); ++next) {
            const auto& [place, first_token, second_token] = openings_[next];
            if (!grid_.is_free(place)) continue;
            grid_.add(place);
            plan_.push_back(place);
            std::swap(arrival_[first_token], arrival_[second_token]);
            walk(next + 1, rungs_left - 1);
            std::swap(arrival_[first_token], arrival_[second_token]);
            plan_.pop_back();
            grid_.remove(place);
        }
    }

    void count_plan() {
        if (stats_.best_plans++ == 0) stats_.forced = plan_;
        std::erase_if(stats_.forced,
                      [&](Rung rung) { return std::ranges::count(plan_, rung) == 0; });
    }

    Grid grid_;
    std::vector<Opening> openings_;
    Permutation arrival_;
    std::vector<Rung> plan_;
    BestPlayStats stats_;
};

}  // namespace

std::vector<Opening> openings_of(const Grid& grid) {
    std::vector<Opening> openings;
    Permutation tokens = identity_permutation(grid.lines());
    for (int row = 0; row < grid.rows(); ++row) {
        for (int line = 0; line + 1 < grid.lines(); ++line) {
            if (grid.has({row, line})) std::swap(tokens[line], tokens[line + 1]);
            if (!grid.is_free({row, line})) continue;
            const auto [first, second] = std::minmax(tokens[line], tokens[line + 1]);
            openings.push_back({{row, line}, first, second});
        }
    }
    return openings;
}

BestPlayStats best_play_stats(const Board& board, int answer) {
    return BestPlayWalk(board).run(answer);
}

}  // namespace unstuck::ladder
