// Nearly every random board has the answer -1, which tests little. Candidates here are right
// ladders with a few rungs taken out, or boards changed a place at a time while a plan remains.
#include "puzzles/ladder/hunt/candidates.hpp"

#include <vector>

#include "kit/hunt/test_sources.hpp"
#include "puzzles/ladder/hunt/best_plays.hpp"
#include "puzzles/ladder/hunt/boards.hpp"
#include "puzzles/ladder/hunt/features.hpp"
#include "puzzles/ladder/hunt/mistakes.hpp"

namespace unstuck::ladder {
namespace {

constexpr int small_walks = 150;
constexpr int dense_boards = 1500;
constexpr int steps_a_walk = 30;
constexpr int ladders_an_effort = 160;
constexpr int removals_a_ladder = 24;
constexpr int most_openings_for_mistakes = 16;

// Returns the board's answer.
int offer_board(TestSelector& selector, const Board& board, Random& random) {
    const int answer = *solve(board).answer;
    const auto openings = std::ssize(openings_of(Grid(board)));
    if (openings > quick_openings) return answer;

    std::vector<Feature> features = features_of(board, answer);
    if (openings <= most_openings_for_mistakes && board.rows() <= official_lines) {
        add_exposed(features, selector, board.lines() > 4 ? 1 : 0, known_mistakes, answer,
                    [&](Mistake mistake) { return model_output(board, mistake); });
    }
    if (selector.wants_any(features)) selector.add(board_test(board, random), features);
    return answer;
}

// Takes out the rung at a random place, or puts one there and takes out those in its way.
Grid toggled(Grid grid, Random& random) {
    const Rung place{random.below(grid.rows()), random.below(grid.lines() - 1)};
    const bool had_rung = grid.has(place);
    for (const int side : {-1, 0, 1}) grid.remove({place.row, place.line + side});
    if (!had_rung) grid.add(place);
    return grid;
}

void wander(TestSelector& selector, Grid grid, Random& random) {
    for (int step = 0; step < steps_a_walk; ++step) {
        const Grid next = toggled(grid, random);
        if (offer_board(selector, next.board(), random) != no_plan) grid = next;
    }
}

Grid small_start(Random& random) {
    if (random.percent(25)) {
        const Shape shape{random.between(3, 7), random.between(6, 8)};
        return thickened(grid_of(shape, odd_gap_rungs(shape, random)), random);
    }
    const Shape shape{random.between(3, 7), random.between(2, 7)};
    return packed_identity(shape, random);
}

// With few lines the tokens are never far from sorted, so room alone decides the answer.
Board dense_board(Random& random) {
    Grid grid = grid_of({random.between(3, 5), random.between(3, 10)}, {});
    for (int step = random.between(2, 6) * grid.rows(); step > 0; --step) {
        const Rung place{random.below(grid.rows()), random.below(grid.lines() - 1)};
        const auto is_taken = [&](int side) { return grid.has({place.row, place.line + side}); };
        if (random.percent(60) && !is_taken(-1) && !is_taken(0) && !is_taken(1)) grid.add(place);
    }
    return grid.board();
}

// No place is free, so a program that finds a plan here has left the board or broken a rule. With
// three lines a plan outside the board needs nine rows, and even then few boards have one.
void offer_packed_boards(TestSelector& selector, Random& random) {
    constexpr int rows = 9;
    for (int sides = 0; sides < 1 << rows; ++sides) {
        Grid grid(3, rows);
        for (int row = 0; row < rows; ++row) grid.add({row, sides >> row & 1});
        offer_board(selector, grid.board(), random);
    }
}

// Takes out rungs that lie close together, which random removal seldom does.
Board with_cluster_removed(Grid grid, int count, Random& random) {
    const Rung centre{random.below(grid.rows()), random.below(grid.lines() - 1)};
    const int reach = random.below(2);
    std::vector<Rung> near = grid.rungs();
    std::erase_if(near, [&](Rung rung) {
        return rung.row < centre.row - reach || rung.row > centre.row + reach;
    });
    random.shuffle(near);
    for (int index = 0; index < count && index < std::ssize(near); ++index)
        grid.remove(near[index]);
    return grid.board();
}

}  // namespace

void offer_small_boards(TestSelector& selector, Random& random) {
    for (int walk = 0; walk < small_walks; ++walk) wander(selector, small_start(random), random);
    for (int board = 0; board < dense_boards; ++board)
        offer_board(selector, dense_board(random), random);
    offer_packed_boards(selector, random);
}

void offer_large_boards(TestSelector& selector, Random& random, int effort) {
    for (int ladder = 0; ladder < effort * ladders_an_effort; ++ladder) {
        Shape shape{random.between(2, official_lines), random.between(2, official_rows)};
        if (random.percent(50)) shape = full_shape;
        const Grid grid = packed_identity(shape, random);
        offer_board(selector, grid.board(), random);
        for (int removal = 0; removal < removals_a_ladder; ++removal) {
            const int count = random.between(1, official_cap + 1);
            const Board board = random.percent(30) ? with_cluster_removed(grid, count, random)
                                                   : with_rungs_removed(grid, count, random);
            offer_board(selector, board, random);
        }
        wander(selector, grid, random);
    }
}

}  // namespace unstuck::ladder
