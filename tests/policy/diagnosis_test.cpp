#include <algorithm>

#include "judge/comparison.hpp"
#include "kit/hunt/test_sources.hpp"
#include "policy/fakes.hpp"

namespace unstuck::test {
namespace {

using judge::Ending;

int without_last(const Numbers& numbers) { return sum_of(numbers) - numbers.back(); }

class Diagnosis : public Policy {
protected:
    Diagnosis() {
        problem_.known_models = {{{{"drops-last", {}}}, [](std::string_view input) {
                                      return line_of({without_last(numbers_of(input))});
                                  }}};
    }

    std::vector<std::string> said_of(const std::function<judge::Run(const Numbers&)>& behaviour) {
        return ids_of(judged(program_that(behaviour)).diagnosis);
    }
};

TEST_F(Diagnosis, AProgramThatActsAsAModelGetsItsName) {
    problem_.known_models[0].output = [](std::string_view input) {
        const Numbers numbers = numbers_of(input);
        return line_of({numbers.back() > 10 ? without_last(numbers) : sum_of(numbers)});
    };
    EXPECT_THAT(said_of([](const Numbers& numbers) {
                    return prints(numbers.back() > 10 ? without_last(numbers) : sum_of(numbers));
                }),
                ElementsAre("drops-last"));
}

TEST_F(Diagnosis, AProgramThatOnlyResemblesAModelGetsNoName) {
    EXPECT_THAT(said_of([](const Numbers& numbers) {
                    return prints(numbers.size() < 6 ? without_last(numbers) : sum_of(numbers));
                }),
                ElementsAre("never-too-high", "too-low"));
}

TEST_F(Diagnosis, AnAnswerThatChangesIsCalledThat) {
    int runs = 0;
    EXPECT_THAT(said_of([&](const Numbers&) { return prints(1000 + ++runs); }),
                ElementsAre("changing-answer"));
}

TEST_F(Diagnosis, AnExceptionCarriesItsLine) {
    const judge::Judgement judgement = judged(program_that([](const Numbers&) {
        return judge::Run{{Ending::exited, 1}, "", "  File \"main.py\", line 12\nIndexError: no\n"};
    }));
    ASSERT_THAT(ids_of(judgement.diagnosis), ElementsAre("exception"));
    EXPECT_EQ(judgement.diagnosis[0].line, 12);
}

TEST_F(Diagnosis, AnEndlessLoopComesWithTheSmallestInputThatDoesNotEnd) {
    const judge::Judgement judgement = judged(program_that([](const Numbers& numbers) {
        return std::ranges::max(numbers) >= 9 ? ends_as(Ending::out_of_time, 1500)
                                              : prints(sum_of(numbers));
    }));
    EXPECT_THAT(ids_of(judgement.diagnosis), ElementsAre("endless-loop"));
    EXPECT_EQ(judgement.failure()->trial.test.input, "9\n");
}

TEST_F(Diagnosis, TimeThatGrowsByDegreesIsNoEndlessLoop) {
    EXPECT_THAT(said_of([](const Numbers& numbers) {
                    judge::Run run = prints(sum_of(numbers));
                    run.cpu_ms = 3 * sum_of(numbers);
                    return sum_of(numbers) > 45 ? ends_as(Ending::out_of_time, 1500) : run;
                }),
                ElementsAre("too-slow"));
}

TEST(Comparison, SaysWhereWordsFirstDiffer) {
    EXPECT_FALSE(judge::first_difference("a  b\r\n\nc ", "a b\nc\n"));
    const auto difference = judge::first_difference("1 2\n3 5\n", "1 2\n3 4\n");
    EXPECT_EQ(difference->line, 2);
    EXPECT_EQ(difference->word, 2);
    EXPECT_EQ(difference->expected, "4");
    EXPECT_EQ(judge::first_difference("1", "1 2")->printed, "");
    EXPECT_EQ(judge::first_difference("1 2", "1")->expected, "");
}

TEST(Comparison, FollowsItsFlags) {
    EXPECT_TRUE(judge::first_difference("YES", "yes"));
    EXPECT_FALSE(judge::first_difference("YES", "yes", {.minds_case = false}));
    EXPECT_TRUE(judge::first_difference("a  b\n", "a b\n", {.spacing = judge::Spacing::exact}));
    const judge::Comparison close{.absolute_tolerance = 1e-3};
    EXPECT_FALSE(judge::first_difference("0.3334", "0.3333", close));
    EXPECT_TRUE(judge::first_difference("0.34", "0.3333", close));
    EXPECT_TRUE(judge::first_difference("nan", "0.3333", close));
    EXPECT_FALSE(judge::first_difference("1001", "1000", {.relative_tolerance = 0.01}));
}

}  // namespace
}  // namespace unstuck::test
