// Seeded boards with known optima, and what it takes to run one engine on its own.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/search_control.hpp"
#include "puzzles/ladder/patterns.hpp"
#include "puzzles/ladder/search/engine.hpp"
#include "puzzles/ladder/search/node.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder::search {

inline constexpr std::size_t ample_memory = std::size_t{64} << 20;

Board family_board(std::string_view family, Shape shape, std::uint64_t seed);
// Of any size up to `largest`, and of any density.
Board seeded_board(Shape largest, std::uint64_t seed);

struct SolvedBoard {
    std::uint64_t seed;
    Board board;
    int optimum;  // or no_plan
};

// 2,000 boards of up to 7 x 14. The permutation table, which shares no bound with any other engine,
// gives the optima; its own test holds it against the plain method.
const std::vector<SolvedBoard>& solved_boards();

struct Workbench {
    explicit Workbench(const Board& board, int max_added = no_cap)
        : course(board), bounds(course, max_added, control), counter(bounds) {}

    // Gives the engine growing turns until it or the search is done, or the turns are used up.
    void run(Engine& engine, int turns = 60);

    SearchOptions options;
    SearchControl control{options};
    Course course;
    Bounds bounds;
    WorkCounter counter;
};

// The bounds hold the optimum, the plan replays within the cap, and an answer is the right one.
testing::AssertionResult is_true_of(const Solution<Rung>& solution, const Board& board, int optimum,
                                    int max_added = no_cap);
testing::AssertionResult solves(const Solution<Rung>& solution, const Board& board, int optimum,
                                int max_added = no_cap);
// For a board whose optimum is not known.
testing::AssertionResult is_coherent(const Solution<Rung>& solution, const Board& board);

}  // namespace unstuck::ladder::search
