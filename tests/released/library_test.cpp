// A program written against the headers of release 0.1.0. It must compile and pass as it stands.
#include <gtest/gtest.h>

#include <type_traits>

#include "unstuck/eggs.hpp"
#include "unstuck/ladder.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck {
namespace {

static_assert(eggs::official_eggs == 8 && eggs::official_value == 300);
static_assert(eggs::accepted_eggs >= 5'000 && eggs::accepted_value >= 1'000'000);
static_assert(penguin::official_blocks == 328'000 && penguin::accepted_blocks >= 100'000'000);
static_assert(ladder::official_lines == 10 && ladder::official_rows == 30);
static_assert(ladder::accepted_lines >= 10'000'000 && ladder::accepted_rows >= 10'000'000);
static_assert(ladder::accepted_rungs >= 100'000'000 && ladder::accepted_uncapped_area >= 1'000'000);
static_assert(ladder::official_cap == 3 && no_plan == -1);
static_assert(std::is_base_of_v<std::runtime_error, InputError>);

TEST(ReleasedLibrary, Eggs) {
    const std::atomic<bool> cancelled = false;
    const SearchOptions options{
        .method = Method::fast,
        .with_moves = true,
        .deadline = std::chrono::steady_clock::now() + std::chrono::hours(1),
        .cancelled = &cancelled,
        .on_progress = [](const Progress& now) { EXPECT_LE(now.lower, now.upper.value_or(2)); },
        .threads = 1,
        .run_tasks = TaskRunner{},
        .memory_limit_bytes = 1 << 20};
    const eggs::Tray tray({{.durability = 1, .weight = 5}, {1, 5}});
    const Solution<eggs::Hit> best = eggs::solve(tray, options);
    EXPECT_EQ(best.status, Status::solved);
    EXPECT_EQ(best.answer, 2);
    EXPECT_EQ(best.lower, best.upper);
    EXPECT_EQ(best.moves, (std::vector<eggs::Hit>{{.held = 0, .target = 1}}));
    EXPECT_EQ(eggs::parse("2 1 5 1 5").eggs(), tray.eggs());
    EXPECT_EQ(eggs::replay(tray, best.moves).score, tray.size());
}

TEST(ReleasedLibrary, Penguin) {
    const std::vector<penguin::Link> links{{.first = 0, .second = 2}, {1, 2}, {3, 2}};
    const penguin::Ice ice(2, 2, links);
    EXPECT_EQ(std::tuple(ice.blocks(), ice.supports(), ice.penguin()), std::tuple(4, 2, 2));
    EXPECT_EQ(std::pair(ice.inward(3), ice.distance(0)), std::pair(2, 1));
    EXPECT_EQ(penguin::solve(penguin::parse("4 2 3 1 3 2 3 4 3")).moves, std::vector{3});
    const Replay fall = penguin::replay(ice, std::vector{0});
    EXPECT_EQ(fall.foul->move, 0U);
    EXPECT_FALSE(fall.foul->reason.in(Language::korean).empty());
}

TEST(ReleasedLibrary, Ladder) {
    const ladder::Board board(2, 2, {{.row = 0, .line = 0}});
    EXPECT_EQ(std::pair(board.lines(), board.rows()), std::pair(2, 2));
    EXPECT_EQ(ladder::parse("2 1 2 1 1").rungs(), board.rungs());
    const Solution<ladder::Rung> best = ladder::solve(board, {Method::plain}, ladder::no_cap);
    EXPECT_LT(board.rungs().at(0), best.moves.at(0));
    EXPECT_EQ(ladder::replay(board, best.moves).score, 1);
    EXPECT_EQ(ladder::solve(board, {}, 0).answer, Outcome::solved(no_plan).answer);
    EXPECT_EQ(Outcome::stopped(1, 2).status, Status::stopped);
}

TEST(ReleasedLibrary, NotesAndErrors) {
    std::int64_t title = 0;
    const ParseOptions noting{.limits = Limits::accepted,
                              .layout = Layout::forgiving,
                              .on_note = [&](std::int64_t line, const Text&) { title = line; }};
    eggs::parse("Example\n1\n1 1\n", noting);
    EXPECT_EQ(title, 1);
    try {
        eggs::parse("1\n1 301\n", {Limits::official, Layout::strict});
        FAIL();
    } catch (const InputError& error) {
        EXPECT_EQ(error.line(), 2);
        EXPECT_EQ(error.cause().english, error.what());
    }
}

}  // namespace
}  // namespace unstuck
