#include "kit/hunt/test_sources.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <future>
#include <limits>
#include <utility>

#include "kit/hunt/probes.hpp"

namespace unstuck {
namespace {

struct RoundSize {
    std::size_t smallest_tests;
    std::size_t all_tests;
    int effort;
};

constexpr RoundSize first_round{.smallest_tests = 50, .all_tests = 280, .effort = 1};
constexpr RoundSize later_round{.smallest_tests = 0, .all_tests = 280, .effort = 2};
constexpr RoundSize package{.smallest_tests = 4, .all_tests = 150, .effort = 8};

// Adds tests that are not there yet, until there are `most`.
void top_up(std::vector<TestCase>& tests, std::vector<TestCase> more, std::size_t most) {
    for (TestCase& test : more) {
        const bool is_new = std::ranges::find(tests, test.input, &TestCase::input) == tests.end();
        if (is_new && tests.size() < most) tests.push_back(std::move(test));
    }
}

// Short inputs first: they run soonest, and a failure among them needs the least shrinking.
void put_cheapest_first(std::vector<TestCase>& tests) {
    std::ranges::stable_sort(
        tests, {}, [](const TestCase& test) { return std::pair(test.cost, test.input.size()); });
}

std::vector<TestCase> gather_tests(const TestSources& sources, const RoundSize& size,
                                   Random random) {
    TestSelector selector;
    sources.offer_small(selector, random);
    sources.offer_large(selector, random, size.effort);

    std::vector<TestCase> tests;
    top_up(tests, sources.smallest(), size.smallest_tests);
    top_up(tests, sources.extremes(random), size.all_tests);
    top_up(tests, selector.strongest(size.all_tests), size.all_tests);
    put_cheapest_first(tests);
    return tests;
}

std::vector<TestCase> gather_probes(const TestSources& sources) {
    Random random(0);
    TestSelector selector;
    sources.offer_small(selector, random);
    std::vector<TestCase> candidates = sources.smallest();
    top_up(candidates, selector.all(), std::numeric_limits<std::size_t>::max());
    put_cheapest_first(candidates);
    return choose_probes(candidates, sources.mistakes);
}

}  // namespace

TestPlan test_plan_for(const TestSources& sources) {
    const auto tests = [sources](std::uint64_t seed, int round) {
        const Random random(Random(seed).next() + static_cast<std::uint64_t>(round));
        return gather_tests(sources, round == 0 ? first_round : later_round, random);
    };
    // Made on first use, and then kept.
    const auto probes = std::async(std::launch::deferred, gather_probes, sources).share();
    return {
        .tests = tests,
        .package_tests =
            [sources](std::uint64_t seed) { return gather_tests(sources, package, Random(seed)); },
        .smaller = sources.smaller,
        .describe = sources.describe,
        .probes = [probes] { return probes.get(); },
        .mistakes = sources.mistakes,
        .variations = sources.variations,
        .model_output = sources.model_output,
        .speed_guide = sources.speed_guide};
}

std::vector<int> numbers_of(std::string_view input) {
    std::vector<int> numbers;
    const char* const end = input.data() + input.size();
    for (const char* next = input.data(); next != end;) {
        int number = 0;
        const auto [after, error] = std::from_chars(next, end, number);
        if (error == std::errc{}) numbers.push_back(number);
        next = std::max(after, next + 1);
    }
    return numbers;
}

std::vector<std::string> distinct_steps(std::vector<std::string> steps, std::string_view input) {
    std::vector<std::string> kept;
    for (std::string& step : steps) {
        const bool is_new = step != input && std::ranges::find(kept, step) == kept.end();
        if (is_new) kept.push_back(std::move(step));
    }
    return kept;
}

}  // namespace unstuck
