// Hunting and shrinking.
#include <algorithm>

#include "kit/hunt/test_sources.hpp"
#include "policy/fakes.hpp"

namespace unstuck::test {
namespace {

using judge::Ending;
using judge::Verdict;

judge::Run right(const Numbers& numbers) { return prints(sum_of(numbers)); }

judge::Run wrong_from_17(const Numbers& numbers) {
    return prints(sum_of(numbers) + (std::ranges::max(numbers) >= 17 ? 1 : 0));
}

TEST_F(Policy, ARightProgramFacesEveryStandardRound) {
    const judge::Judgement judgement = judged(program_that(right));
    EXPECT_EQ(judgement.verdict(), Verdict::accepted);
    EXPECT_EQ(judgement.evidence.tests(), 100);
}

TEST_F(Policy, AFailureIsShrunkAndLaterRoundsAreNeverMade) {
    const judge::Judgement judgement = judged(program_that(wrong_from_17));
    EXPECT_EQ(judgement.verdict(), Verdict::wrong_answer);
    EXPECT_EQ(judgement.failure()->trial.test.input, "17\n");
    EXPECT_EQ(judgement.failure()->trial.run.output, "18\n");
    EXPECT_EQ(problem_.rounds_made, 1);
}

TEST_F(Policy, ShrinkingKeepsTheKindOfFailure) {
    const judge::Judgement judgement = judged(program_that([](const Numbers& numbers) {
        return numbers.size() < 2 ? ends_as(Ending::signalled) : prints(-5);
    }));
    EXPECT_EQ(judgement.verdict(), Verdict::wrong_answer);
    EXPECT_EQ(judgement.failure()->trial.test.input, "0 0\n");
}

TEST_F(Policy, ABudgetAddsRoundsUntilTheClockRunsOut) {
    options_.budget_seconds = 4;
    options_.clock = [&] { return problem_.rounds_made; };
    EXPECT_GT(judged(program_that(right)).evidence.tests(), 150);
    EXPECT_EQ(problem_.rounds_made, 5);
}

TEST_F(Policy, ACompileErrorRunsNoTest) {
    FakeProgram program = program_that(right);
    program.complaints = "line 1: no";
    const judge::Judgement judgement = judged(program);
    EXPECT_EQ(judgement.verdict(), Verdict::compile_error);
    EXPECT_EQ(judgement.evidence.tests(), 0);
}

TEST_F(Policy, AFailureInASharedProcessCountsOnlyIfItHappensAlone) {
    FakeProgram program = program_that(right);
    program.when_shared = wrong_from_17;
    EXPECT_EQ(judged(program).verdict(), Verdict::accepted);
}

TEST_F(Policy, ANearMissInTimeIsRunAgain) {
    int runs = 0;
    const auto slow_once = [&](const Numbers& numbers) {
        judge::Run run = right(numbers);
        run.cpu_ms = ++runs == 1 ? 1200 : 10;
        return run;
    };
    EXPECT_EQ(judged(program_that(slow_once)).verdict(), Verdict::accepted);
}

TEST_F(Policy, AnInputThatTheProblemDoubtsIsNeverHeldAgainstTheProgram) {
    problem_.is_trusted = [](const Numbers& numbers) { return std::ranges::max(numbers) < 17; };
    EXPECT_EQ(judged(program_that(wrong_from_17)).verdict(), Verdict::accepted);

    problem_.is_trusted = [](const Numbers& numbers) { return numbers.size() > 1; };
    EXPECT_EQ(judged(program_that(wrong_from_17)).failure()->trial.test.input.size(), 5U);
}

TEST_F(Policy, AcceptedNeedsAsManyTestsAsWereLostOrTwenty) {
    const auto verdict_with = [&](int a_round, int lost_a_round) {
        problem_.round_size = a_round;
        problem_.losses = {{"generator-failed", verbatim("it fails"), lost_a_round}};
        return judged(program_that(right)).verdict();
    };
    EXPECT_EQ(verdict_with(0, 0), std::nullopt);
    EXPECT_EQ(verdict_with(2, 2), Verdict::accepted);
    EXPECT_EQ(verdict_with(9, 10), std::nullopt);
    EXPECT_EQ(verdict_with(10, 500), Verdict::accepted);
}

TEST_F(Policy, AFailureOnAMadeInputIsDoubtful) {
    problem_.origin = judge::Origin::validator;
    const judge::Judgement judgement = judged(program_that(wrong_from_17));
    EXPECT_EQ(judgement.verdict(), Verdict::doubtful);
    EXPECT_EQ(judgement.failure()->trial.verdict, Verdict::wrong_answer);
    EXPECT_THAT(ids_of(judgement.diagnosis), Contains("made-input"));
}

TEST_F(Policy, ATestThatThePlatformCannotRunIsSkippedAndCounted) {
    const judge::Judgement judgement = judged(program_that([](const Numbers& numbers) {
        return numbers.size() == 7 ? ends_as(Ending::unsupported) : right(numbers);
    }));
    EXPECT_EQ(judgement.verdict(), Verdict::accepted);
    EXPECT_EQ(judgement.evidence.tests(), 80);
    EXPECT_THAT(ids_of(judgement.warnings), ElementsAre("tests-skipped"));
}

TEST_F(Policy, AWrongAnswerBehindATimeOutIsShownFirst) {
    const judge::Judgement judgement = judged(program_that([](const Numbers& numbers) {
        const bool is_first = numbers == numbers_of(SumProblem().tests(1, 0).tests[0].input);
        return is_first ? ends_as(Ending::out_of_time, 1500) : wrong_from_17(numbers);
    }));
    EXPECT_EQ(judgement.verdict(), Verdict::wrong_answer);
    EXPECT_THAT(ids_of(judgement.diagnosis), Contains("also-too-slow"));
}

TEST_F(Policy, TheHuntGoesOnPastDebuggingText) {
    const judge::Judgement judgement = judged(program_that([](const Numbers& numbers) {
        judge::Run run = wrong_from_17(numbers);
        run.output.insert(0, "debug\n");
        return run;
    }));
    EXPECT_EQ(judgement.failure()->trial.run.output, "debug\n18\n");
    EXPECT_THAT(ids_of(judgement.diagnosis), ElementsAre("extra-output", "always-off", "too-high"));
}

TEST_F(Policy, AnEarlierFailureIsTriedFirstWhenWatching) {
    int relapses = 0;
    options_.on_relapse = [&] { ++relapses; };
    judge::Judge watcher(problem_, options_);
    FakeProgram wrong = program_that(wrong_from_17);
    watcher.judge(wrong);
    EXPECT_EQ(watcher.judge(wrong).evidence.tests(), 1);
    FakeProgram mended = program_that(right);
    EXPECT_EQ(watcher.judge(mended).verdict(), Verdict::accepted);
    EXPECT_EQ(relapses, 1);
}

}  // namespace
}  // namespace unstuck::test
