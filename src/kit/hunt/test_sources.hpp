// Puts a test plan together from the parts that only a puzzle can supply.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/format.hpp"
#include "base/random.hpp"
#include "kit/hunt/rule_changes.hpp"
#include "kit/hunt/test_plan.hpp"
#include "kit/hunt/test_selector.hpp"

namespace unstuck {

struct TestSources {
    // Every input up to some tiny size, smallest first.
    std::vector<TestCase> (*smallest)();
    // Inputs that can be worked by hand, with the mistakes that they expose.
    void (*offer_small)(TestSelector& selector, Random& random);
    // Inputs up to the full size that are still quick to run. `effort` multiplies their number.
    void (*offer_large)(TestSelector& selector, Random& random, int effort);
    // The families and the ends of every limit: all of them are always run.
    std::vector<TestCase> (*extremes)(Random& random);

    std::vector<std::string> (*smaller)(std::string_view input);
    Text (*describe)(std::string_view input);
    std::vector<KnownMistake> mistakes;
    std::vector<std::uint64_t> variations;
    std::optional<int> (*model_output)(std::uint64_t changes, std::string_view input);
    SpeedGuide (*speed_guide)();
};

TestPlan test_plan_for(const TestSources& sources);

// The numbers of a legal input as written, for steps that must keep the order of its lines.
std::vector<int> numbers_of(std::string_view input);

// Drops repeats and the input itself, and keeps the order.
std::vector<std::string> distinct_steps(std::vector<std::string> steps, std::string_view input);

// A row of a puzzle's table of mistakes. `Mistake` is its enumeration of wrong readings.
template <class Mistake>
struct MistakeRow {
    Mistake mistake;
    std::string_view id;
    const char* english;  // finishes "behaves like a program that"
    const char* korean;   // comes before "프로그램처럼 동작합니다"
    EditKind remedy = EditKind::other;
};

template <class Change, std::size_t count>
std::vector<std::uint64_t> bits_of(const std::array<Change, count>& changes) {
    std::vector<std::uint64_t> bits;
    bits.reserve(count);
    for (const Change change : changes) bits.push_back(RuleChanges(change).bits);
    return bits;
}

// `output` takes a mistake and an input.
template <class Table, class Output>
std::vector<KnownMistake> mistakes_of(const Table& table, Output output) {
    std::vector<KnownMistake> mistakes;
    mistakes.reserve(table.size());
    for (const auto& row : table) {
        mistakes.push_back({row.id,
                            say("behaves like a program that {0}", "{0} 프로그램처럼 동작합니다",
                                Text{row.english, row.korean}),
                            [mistake = row.mistake, output](std::string_view input) {
                                return output(mistake, input);
                            },
                            {row.english, row.korean},
                            RuleChanges(row.mistake).bits,
                            row.remedy});
    }
    return mistakes;
}

// Adds a feature for each mistake that the selector still wants and that is wrong here.
template <class Table, class Output>
void add_exposed(std::vector<Feature>& features, const TestSelector& selector, int group,
                 const Table& table, int answer, Output output) {
    for (const auto& row : table) {
        const Feature feature = exposes(row.id, group);
        if (!selector.wants(feature)) continue;
        const std::optional<int> printed = output(row.mistake);
        if (printed && *printed != answer) features.push_back(feature);
    }
}

}  // namespace unstuck
