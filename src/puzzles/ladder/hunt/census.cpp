#include "puzzles/ladder/hunt/census.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "puzzles/ladder/permutation.hpp"

namespace unstuck::ladder {
namespace {

// Rungs added in reading order act on the arrival as swaps of their openings' tokens, so no token
// has to be walked down again.
class CensusTaker {
public:
    explicit CensusTaker(const Board& board)
        : grid_(board), openings_(openings_of(grid_)), arrival_(arrival_of(board)) {}

    Census run(int answer) {
        walk(0, answer);
        return census_;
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
        if (census_.best_plans++ == 0) census_.forced = plan_;
        std::erase_if(census_.forced,
                      [&](Rung rung) { return std::ranges::count(plan_, rung) == 0; });
    }

    Grid grid_;
    std::vector<Opening> openings_;
    Permutation arrival_;
    std::vector<Rung> plan_;
    Census census_;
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

Census take_census(const Board& board, int answer) { return CensusTaker(board).run(answer); }

}  // namespace unstuck::ladder
