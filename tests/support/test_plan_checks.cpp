#include "support/test_plan_checks.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "kit/hunt/test_sources.hpp"

namespace unstuck::test {
namespace {

// Throws unless the input is strictly legal.
int official_answer(const Puzzle& puzzle, std::string_view input, Method method = Method::fast) {
    const auto read = puzzle.rules().read(input, {Limits::official, Layout::strict}, {});
    return *read->solve({.method = method, .with_moves = false}).answer;
}

std::set<std::string> inputs_of(const std::vector<TestCase>& tests) {
    std::set<std::string> inputs;
    for (const TestCase& test : tests) inputs.insert(test.input);
    return inputs;
}

void expect_sound(const Puzzle& puzzle, const std::vector<TestCase>& tests) {
    EXPECT_EQ(inputs_of(tests).size(), tests.size());
    for (const TestCase& test : tests) {
        const Method method = test.cost == Cost::tiny ? Method::plain : Method::fast;
        EXPECT_EQ(official_answer(puzzle, test.input, method), test.expected)
            << test.purpose.english;
        EXPECT_FALSE(test.purpose.english.empty() || test.purpose.korean.empty());
    }
}

bool is_exposed(const KnownMistake& mistake, std::string_view input, int answer) {
    const std::optional<int> output = mistake.output(input);
    return output && *output != answer;
}

const TestCase* first_failure(const KnownMistake& mistake, const std::vector<TestCase>& tests) {
    const auto found = std::ranges::find_if(tests, [&](const TestCase& test) {
        return test.cost == Cost::tiny && is_exposed(mistake, test.input, test.expected);
    });
    return found == tests.end() ? nullptr : &*found;
}

std::string shrunk(const Puzzle& puzzle, const KnownMistake& mistake, std::string input) {
    for (;;) {
        const std::vector<std::string> steps = puzzle.test_plan().smaller(input);
        const auto next = std::ranges::find_if(steps, [&](const std::string& step) {
            return is_exposed(mistake, step, official_answer(puzzle, step));
        });
        if (next == steps.end()) return input;
        input = *next;
    }
}

}  // namespace

void check_tests(const Puzzle& puzzle) {
    const TestPlan& test_plan = puzzle.test_plan();
    const std::vector<TestCase> tests = test_plan.tests(1, 0);
    expect_sound(puzzle, tests);
    EXPECT_GE(tests.size(), 100U);
    EXPECT_LE(tests.size(), 300U);
    EXPECT_TRUE(std::ranges::is_sorted(tests, {}, &TestCase::cost));
    const auto costly = std::ssize(tests) - std::ranges::count(tests, Cost::tiny, &TestCase::cost);
    EXPECT_GE(costly, 1);
    EXPECT_LE(costly, 6);
    EXPECT_TRUE(inputs_of(test_plan.tests(1, 0)) == inputs_of(tests));

    std::set<std::string> new_inputs = inputs_of(test_plan.tests(1, 1));
    for (const TestCase& test : tests) new_inputs.erase(test.input);
    EXPECT_GE(new_inputs.size(), 100U);
}

void check_package(const Puzzle& puzzle) {
    const std::vector<TestCase> tests = puzzle.test_plan().package_tests(1);
    expect_sound(puzzle, tests);
    EXPECT_LE(tests.size(), 150U);
    std::size_t bytes = 0;
    for (const TestCase& test : tests) bytes += test.input.size();
    EXPECT_LT(bytes, 30'000'000U);
    for (const KnownMistake& mistake : puzzle.test_plan().mistakes) {
        EXPECT_NE(first_failure(mistake, tests), nullptr) << mistake.id;
    }
}

void check_mistakes(const Puzzle& puzzle) {
    const std::vector<TestCase> probes = puzzle.test_plan().probes();
    expect_sound(puzzle, probes);
    EXPECT_LE(probes.size(), 70U);

    std::set<std::vector<int>> signatures;
    for (const KnownMistake& mistake : puzzle.test_plan().mistakes) {
        std::vector<int> signature;
        int wrong = 0;
        for (const TestCase& probe : probes) {
            signature.push_back(mistake.output(probe.input).value());
            wrong += signature.back() != probe.expected ? 1 : 0;
        }
        EXPECT_GE(wrong, 3) << mistake.id;
        EXPECT_TRUE(signatures.insert(signature).second) << mistake.id << " is like another";
    }
}

void check_shrinking(const Puzzle& puzzle, int most_numbers) {
    const std::vector<TestCase> tests = puzzle.test_plan().tests(2, 0);
    for (const KnownMistake& mistake : puzzle.test_plan().mistakes) {
        const TestCase* failure = first_failure(mistake, tests);
        ASSERT_NE(failure, nullptr) << mistake.id;
        const std::string input = shrunk(puzzle, mistake, failure->input);
        EXPECT_LE(std::ssize(numbers_of(input)), most_numbers) << mistake.id << "\n" << input;
    }
    for (std::size_t index = 0; index < tests.size(); index += 7) {
        if (tests[index].cost == Cost::large) continue;
        for (const std::string& step : puzzle.test_plan().smaller(tests[index].input)) {
            EXPECT_NO_THROW(puzzle.rules().read(step, {Limits::official, Layout::strict}, {}));
            EXPECT_LE(step.size(), tests[index].input.size());
            EXPECT_NE(step, tests[index].input);
        }
    }
}

std::optional<int> output_of(const TestPlan& test_plan, std::string_view mistake_id,
                             std::string_view input) {
    const auto found = std::ranges::find(test_plan.mistakes, mistake_id, &KnownMistake::id);
    if (found == test_plan.mistakes.end()) throw std::logic_error("no such mistake");
    return found->output(input);
}

}  // namespace unstuck::test
