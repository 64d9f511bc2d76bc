#include "puzzles/ladder/search/fast.hpp"

#include <atomic>
#include <chrono>

#include "puzzles/ladder/families.hpp"
#include "puzzles/ladder/search/workbench.hpp"
#include "support/data.hpp"

namespace unstuck::ladder::search {
namespace {

Solution<Rung> solve_with(const Board& board, const SearchOptions& options, int cap = no_cap) {
    SearchControl control(options);
    return solve_fast(board, cap, control);
}

struct KnownBoard {
    Board board;
    int optimum;
};

KnownBoard known_board(std::string_view name) {
    for (const test::StoredCase& stored : test::stored_cases("known/ladder")) {
        if (stored.name.starts_with(name)) return {parse(stored.input), stored.answer};
    }
    throw std::invalid_argument("no such case");
}

// It takes every priced engine many turns, and the search its threads.
Board crowded_board() {
    return parse(
        test::file_text(test::source_path("bench/cases/frontier/ladder/dense-n40h40-3.in")));
}
constexpr int crowded_optimum = 35;

TEST(LadderFast, SolvesSmallBoardsUnderAnyCap) {
    for (const auto& [seed, board, optimum] : solved_boards()) {
        for (const int cap : {no_cap, std::max(optimum, 0), std::max(optimum - 1, 0)}) {
            ASSERT_TRUE(solves(solve_with(board, {}, cap), board, optimum, cap)) << seed;
        }
    }
}

TEST(LadderFast, SolvesTheKnownCases) {
    for (const test::StoredCase& stored : test::stored_cases("known/ladder")) {
        const Board board = parse(stored.input);
        EXPECT_TRUE(solves(solve(board, {}, no_cap), board, stored.answer)) << stored.name;
    }
}

TEST(LadderFast, SolvesOfficialSizeBoardsOfEveryFamily) {
    for (const Family& family : generator().families) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Board board = family_board(family.name, {10, 30}, seed);
            const Solution<Rung> solution = solve_with(board, {});
            EXPECT_TRUE(solution.answer && is_coherent(solution, board)) << family.name << seed;
        }
    }
}

TEST(LadderFast, GivesTheSamePlanOnEveryRun) {
    const Board board = crowded_board();
    const Solution<Rung> first = solve_with(board, {});
    EXPECT_TRUE(solves(first, board, crowded_optimum));
    EXPECT_TRUE(solve_with(board, {}).moves == first.moves);
}

TEST(LadderFast, ReportsTrueBoundsAndStopsAtAnyOfThem) {
    const auto [board, optimum] = known_board("band-n9h27-1");
    int stops = 0;
    for (int reports_allowed = 1; reports_allowed <= 4; ++reports_allowed) {
        std::atomic<bool> cancelled = false;
        std::vector<Progress> reports;
        const auto on_progress = [&](const Progress& progress) {
            reports.push_back(progress);
            cancelled = std::ssize(reports) >= reports_allowed;
        };
        const Solution<Rung> solution =
            solve_with(board, {.cancelled = &cancelled, .on_progress = on_progress});
        EXPECT_TRUE(is_true_of(solution, board, optimum));
        stops += solution.status == Status::stopped ? 1 : 0;
        for (const Progress& progress : reports) {
            EXPECT_LE(progress.lower, optimum);
            EXPECT_GE(progress.upper.value_or(optimum), optimum);
        }
    }
    EXPECT_GE(stops, 2);
}

// Wherever the deadline falls, an engine that is cut short must not claim a proof.
TEST(LadderFast, IsTrueAtAnyDeadline) {
    const Board board = crowded_board();
    for (int microseconds = 0; microseconds < 20'000; microseconds += 20 + microseconds / 8) {
        const auto deadline =
            std::chrono::steady_clock::now() + std::chrono::microseconds(microseconds);
        ASSERT_TRUE(is_true_of(solve_with(board, {.deadline = deadline}), board, crowded_optimum));
    }
}

TEST(LadderFast, StopsHonestlyWithoutMemory) {
    const auto [board, optimum] = known_board("band-n8h24-1");
    const Solution<Rung> solution = solve_with(board, {.memory_limit_bytes = 1000});
    EXPECT_EQ(solution.status, Status::stopped);
    EXPECT_TRUE(is_true_of(solution, board, optimum));
}

TEST(LadderFast, SolvesInAMebibyte) {
    for (const char* name : {"dense-n20h20-1", "medium-n15h15-1", "band-n8h24-1"}) {
        const auto [board, optimum] = known_board(name);
        EXPECT_TRUE(solves(solve_with(board, {.memory_limit_bytes = 1 << 20}), board, optimum))
            << name;
    }
}

TEST(LadderFast, StartsNoTaskForAnEasyBoard) {
    const auto [board, optimum] = known_board("medium-n50h50-1");
    const auto refuse = [](int, const std::function<void(int)>&) { ADD_FAILURE(); };
    EXPECT_TRUE(solves(solve_with(board, {.threads = 4, .run_tasks = refuse}), board, optimum));
}

TEST(LadderFast, WorksWhenTasksRunOneAfterAnother) {
    int tasks = 0;
    const auto in_turn = [&](int count, const std::function<void(int)>& task) {
        for (; tasks < count; ++tasks) task(tasks);
    };
    const Board board = crowded_board();
    EXPECT_TRUE(
        solves(solve_with(board, {.threads = 5, .run_tasks = in_turn}), board, crowded_optimum));
    EXPECT_EQ(tasks, 5);
}

TEST(LadderFastThreads, AnyCountGivesTheOptimum) {
    const Board board = crowded_board();
    for (const int threads : {2, 3, 8}) {
        EXPECT_TRUE(solves(solve_with(board, {.threads = threads}), board, crowded_optimum));
    }
}

TEST(LadderFastThreads, ADeadlineStopsEveryTask) {
    const Board board = family_board("band", {60, 90}, 1);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(400);
    const Solution<Rung> solution = solve_with(board, {.deadline = deadline, .threads = 6});
    EXPECT_EQ(solution.status, Status::stopped);
    EXPECT_TRUE(is_coherent(solution, board));
}

TEST(LadderFastSlow, SolvesEasyBoardsOfTheLargestArea) {
    for (const Shape shape :
         {Shape{500'000, 2}, Shape{2, 500'000}, Shape{1000, 1000}, Shape{50'000, 20}}) {
        Random random(1);
        const Board board(shape.lines, shape.rows, scattered_rungs(shape, 1, random));
        const Solution<Rung> solution = solve_with(board, {});
        EXPECT_TRUE(solution.answer && is_coherent(solution, board)) << shape.lines;
    }
}

}  // namespace
}  // namespace unstuck::ladder::search
