#include <algorithm>
#include <atomic>
#include <chrono>

#include "puzzles/eggs/search/memory_plan.hpp"
#include "puzzles/eggs/search/trays.hpp"
#include "support/data.hpp"
#include "support/properties.hpp"

namespace unstuck::eggs::search {
namespace {

// The plan is legal and finished, scores the lower bound, and the bounds are in order.
bool is_honest(const Tray& tray, const Solution<Hit>& solution) {
    const Replay played = replay(tray, solution.moves);
    return !played.foul && played.score == solution.lower && solution.lower <= solution.upper &&
           solution.answer.has_value() == (solution.lower == solution.upper);
}

void expect_known_answers(int fewest_eggs, int most_eggs, const SearchOptions& options) {
    for (const auto& [name, input, answer] : test::stored_cases("known/eggs")) {
        const Tray tray = parse(input);
        if (tray.size() < fewest_eggs || tray.size() > most_eggs) continue;
        const Solution<Hit> solution = solve(tray, options);
        EXPECT_EQ(solution.answer, answer) << name;
        EXPECT_TRUE(is_honest(tray, solution)) << name;
    }
}

// Cancels the search in its `reports`-th report of progress.
Solution<Hit> solve_until_report(const Tray& tray, int reports, int threads) {
    std::atomic<bool> cancelled = false;
    const auto count_down = [&](const Progress&) { cancelled = --reports <= 0; };
    return solve(tray, {.cancelled = &cancelled, .on_progress = count_down, .threads = threads});
}

RC_GTEST_PROP(EggsFast, MatchesPlainWithLargeValues, ()) {
    Random random = any_random();
    const auto eggs = any_tray(random.between(1, 6), random);
    const Tray tray(eggs);
    const Solution<Hit> solution = solve(tray);
    RC_ASSERT(solution.answer == plain_answer(eggs));
    RC_ASSERT(is_honest(tray, solution));
}

TEST(EggsFast, ProvesTheSmallerKnownCases) { expect_known_answers(1, 30, {}); }
TEST(EggsFastSlow, ProvesTheLargerKnownCases) { expect_known_answers(31, accepted_eggs, {}); }
TEST(EggsFastThreads, ProvesKnownCasesWithThreeTasks) {
    expect_known_answers(20, 30, {.threads = 3});
}

TEST(EggsFast, WorksWhenItsTasksRunOneAfterAnother) {
    int started = 0;
    const auto in_turn = [&](int count, const std::function<void(int)>& task) {
        ++started;
        for (int index = 0; index < count; ++index) task(index);
    };
    expect_known_answers(1, 8, {.threads = 2, .run_tasks = in_turn});
    EXPECT_EQ(started, 0) << "easy cases start no tasks";
    expect_known_answers(30, 30, {.threads = 2, .run_tasks = in_turn});
    EXPECT_GT(started, 0);
}

TEST(EggsFast, GivesTheSamePlanOnEveryRun) {
    const Tray tray(family_tray("corr", 30, 1));
    EXPECT_EQ(solve(tray).moves, solve(tray, {.on_progress = [](const Progress&) {}}).moves);
}

TEST(EggsFast, ScalingTheValuesKeepsTheAnswer) {
    std::vector<Egg> eggs = family_tray("medium", 20, 1);
    const std::optional<int> answer = solve(Tray(eggs)).answer;
    for (Egg& egg : eggs) egg = {egg.durability * 3'000 - 1'000, egg.weight * 3'000 + 1};
    EXPECT_EQ(solve(Tray(eggs)).answer, answer);
}

TEST(EggsFast, ReportsBoundsThatCloseInOnTheAnswer) {
    std::vector<Progress> reports;
    const auto keep = [&](const Progress& progress) { reports.push_back(progress); };
    const int answer = *solve(Tray(family_tray("tough", 30, 1)), {.on_progress = keep}).answer;
    ASSERT_GT(reports.size(), 2U);
    EXPECT_TRUE(std::ranges::is_sorted(reports, std::less(), &Progress::lower));
    EXPECT_TRUE(std::ranges::is_sorted(reports, std::greater(), &Progress::upper));
    EXPECT_EQ(reports.back().lower, answer);
    EXPECT_EQ(reports.back().upper, answer);
}

void expect_true_bounds_when_cancelled(int threads) {
    const Tray tray(family_tray("corr", 30, 1));
    const int answer = *solve(tray).answer;
    EXPECT_EQ(solve_until_report(tray, 1, threads).status, Status::stopped);
    for (int reports = 1; reports <= 8; ++reports) {
        const Solution<Hit> solution = solve_until_report(tray, reports, threads);
        EXPECT_TRUE(is_honest(tray, solution));
        EXPECT_GE(solution.upper, answer);
    }
}

TEST(EggsFast, KeepsTrueBoundsWhenCancelled) { expect_true_bounds_when_cancelled(1); }
TEST(EggsFastThreads, KeepsTrueBoundsWhenCancelled) { expect_true_bounds_when_cancelled(4); }

TEST(EggsFast, HasAPlanForTheLargestTrayAtAnyDeadline) {
    std::vector<Egg> eggs = family_tray("medium", accepted_eggs, 1);
    for (Egg& egg : eggs) egg = {egg.durability * 3'333, egg.weight * 3'333 + 1};
    const Tray tray(eggs);
    for (const int wait_ms : {0, 50}) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(wait_ms);
        const Solution<Hit> solution = solve(tray, {.deadline = deadline});
        EXPECT_EQ(solution.status, Status::stopped);
        EXPECT_TRUE(is_honest(tray, solution));
    }
}

TEST(EggsFast, StopsHonestlyWhenNoTableFits) {
    const Tray tray(family_tray("corr", 16, 1));
    const Solution<Hit> solution = solve(tray, {.memory_limit_bytes = 1'000});
    EXPECT_EQ(solution.status, Status::stopped);
    EXPECT_TRUE(is_honest(tray, solution));
    EXPECT_GE(solution.upper, solve(tray).answer);
}

TEST(EggsFast, ProvesSmallCasesInOneMebibyte) {
    expect_known_answers(12, 20, {.memory_limit_bytes = 1 << 20});
}

TEST(EggsMemoryPlan, AdmitsAsManyProversAsFit) {
    const std::size_t usual = SearchOptions().memory_limit_bytes;
    EXPECT_EQ(plan_memory(100, 16, usual).provers, 16);
    EXPECT_EQ(plan_memory(accepted_eggs, 16, usual).provers, 2);
    EXPECT_EQ(plan_memory(accepted_eggs, 16, usual / 8).provers, 0);
}

}  // namespace
}  // namespace unstuck::eggs::search
