#include "puzzles/ladder/hunt/features.hpp"

#include <algorithm>
#include <cstddef>

#include "puzzles/ladder/hunt/best_plays.hpp"
#include "puzzles/ladder/hunt/boards.hpp"
#include "puzzles/ladder/hunt/models.hpp"
#include "puzzles/ladder/rules/permutation.hpp"

namespace unstuck::ladder {
namespace {

constexpr CoverageGoal lines_goal{"{0} lines, with answer {1}",
                                  "세로선이 {0}개이고 답이 {1}인 입력", 3};
constexpr CoverageGoal bound_goal{"{0} swaps would sort the tokens, and the answer is {1}",
                                  "교환 {0}번이면 정렬되고 답은 {1}인 입력", 10, 3};
constexpr CoverageGoal odd_goal{"{0} gaps hold an odd number of rungs, and the answer is {1}",
                                "가로선이 홀수 개인 칸이 {0}개이고 답은 {1}인 입력", 3};
constexpr CoverageGoal stray_goal{"only tokens {0} and {1} end on the wrong line",
                                  "{0}번과 {1}번만 잘못 도착하는 입력", 4};
constexpr CoverageGoal row_goal{"every best plan uses row {0}",
                                "{0}행에 가로선을 놓아야만 하는 입력", 8, 2};
constexpr CoverageGoal gap_goal{
    "every best plan of {2} rungs joins line {0} to the next, of {1} lines",
    "세로선 {1}개 중 {0}번과 그 다음을 이어야 하고 답이 {2}인 입력", 2};
constexpr CoverageGoal place_goal{"every best plan adds the rung {0} {1}",
                                  "가로선({0} {1})이 꼭 필요한 입력", 2};
constexpr CoverageGoal corner_goal{"every best plan of {0} rungs uses a corner of the board",
                                   "가로선 {0}개 중 하나를 모서리에 놓아야만 하는 입력", 8, 2};
constexpr CoverageGoal pair_goal{"two added rungs must be {0} rows and {1} lines apart",
                                 "추가할 두 가로선이 {0}행, {1}열만큼 떨어져야 하는 입력", 6, 2};
constexpr CoverageGoal crowd_goal{"all three added rungs must lie in {0} rows and {1} gaps",
                                  "세 가로선을 {0}개의 행과 {1}개의 칸에 놓아야 하는 입력", 8, 2};
constexpr CoverageGoal setting_goal{
    "an added rung must go into a particular nook among the given ones",
    "주어진 가로선 사이의 특정한 틈에 놓아야만 하는 입력", 3};

constexpr CoverageGoal edge_goal{
    "a line or a row more would change the answer from {0} to {1}",
    "세로선이나 행이 하나 더 있으면 답이 {0}에서 {1}(으)로 바뀌는 입력", 10, 2};

// A loop that runs one too far, at either end, plays on a larger board.
void add_edge_features(const Board& board, int answer, std::vector<Feature>& features) {
    for (int side = 0; side < 4; ++side) {
        const bool is_line = side < 2;
        std::vector<Rung> rungs = board.rungs();
        for (Rung& rung : rungs) (is_line ? rung.line : rung.row) += side % 2;
        const Shape larger{board.lines() + (is_line ? 1 : 0), board.rows() + (is_line ? 0 : 1)};
        const int other = *solve(grid_of(larger, rungs).board()).answer;
        if (other != answer) features.push_back({&edge_goal, {answer, other, side}});
    }
}

// Which of the places above, below and two to each side hold a rung, as bits.
int setting_of(const Grid& grid, Rung place) {
    int bits = 0;
    for (const Rung& offset : {Rung{-1, 0}, {1, 0}, {0, -2}, {0, 2}}) {
        const Rung near{place.row + offset.row, place.line + offset.line};
        const bool on_board =
            near.row >= 0 && near.row < grid.rows() && near.line >= 0 && near.line < grid.lines();
        bits = 2 * bits + (on_board && grid.has(near) ? 1 : 0);
    }
    return bits;
}

void add_place_features(const Grid& grid, Rung rung, int answer, std::vector<Feature>& features) {
    features.push_back({&row_goal, {rung.row + 1}});
    features.push_back({&gap_goal, {rung.line + 1, grid.lines(), answer}});
    features.push_back({&place_goal, {rung.row + 1, rung.line + 1}});
    features.push_back({&setting_goal, {setting_of(grid, rung), answer}});
    const bool at_bottom = rung.row + 1 == grid.rows();
    const bool at_right = rung.line + 2 == grid.lines();
    if ((rung.row == 0 || at_bottom) && (rung.line == 0 || at_right)) {
        const bool is_full = grid.lines() == official_lines && grid.rows() == official_rows;
        const int corner = (at_bottom ? 2 : 0) + (at_right ? 1 : 0);
        features.push_back({&corner_goal, {answer, corner, is_full ? 1 : 0}});
    }
}

int distinct(std::vector<Rung> rungs, int Rung::* part) {
    std::ranges::sort(rungs, {}, part);
    return static_cast<int>(std::ranges::unique(rungs, {}, part).begin() - rungs.begin());
}

// How the rungs lie towards each other tests where a search resumes after adding one.
void add_layout_features(const std::vector<Rung>& forced, std::vector<Feature>& features) {
    for (std::size_t next = 1; next < forced.size(); ++next) {
        const int rows = forced[next].row - forced[next - 1].row;
        const int lines = forced[next].line - forced[next - 1].line;
        const int position = static_cast<int>(next + forced.size());
        if (rows <= 2 && lines >= -3 && lines <= 3) {
            features.push_back({&pair_goal, {rows, lines, position}});
        }
    }
    if (std::ssize(forced) == official_cap) {
        features.push_back(
            {&crowd_goal, {distinct(forced, &Rung::row), distinct(forced, &Rung::line)}});
    }
}

// A check that leaves out some tokens passes a ladder on which only those go astray.
void add_stray_feature(const Permutation& arrival, std::vector<Feature>& features) {
    for (int line = 0; line + 1 < std::ssize(arrival); ++line) {
        if (arrival[line] == line + 1) features.push_back({&stray_goal, {line + 1, line + 2}});
    }
}

}  // namespace

std::vector<Feature> features_of(const Board& board, int answer) {
    const Permutation arrival = arrival_of(board);
    const int swaps = cycle_bound(arrival);
    std::vector<Feature> features{{&lines_goal, {board.lines(), answer}}};
    if (swaps <= official_cap + 1) {
        features.push_back(
            {&bound_goal, {swaps, answer, board.lines() > official_lines / 2 ? 1 : 0}});
    }
    if (swaps == 1) add_stray_feature(arrival, features);
    if (swaps <= official_cap && answer != swaps) add_edge_features(board, answer, features);
    if (answer == no_plan) return features;

    features.push_back({&odd_goal, {odd_gaps(board), answer}});
    const Grid grid(board);
    const BestPlayStats stats = best_play_stats(board, answer);
    for (const Rung& rung : stats.forced) add_place_features(grid, rung, answer, features);
    if (stats.best_plans == 1) add_layout_features(stats.forced, features);
    return features;
}

}  // namespace unstuck::ladder
