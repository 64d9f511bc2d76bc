// Puts an examiner together from the parts that only a puzzle can supply.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/format.hpp"
#include "base/random.hpp"
#include "puzzles/examiner.hpp"
#include "puzzles/sieve.hpp"

namespace unstuck {

struct Hunt {
    // Every input up to some tiny size, smallest first.
    std::vector<TestCase> (*smallest)();
    // Inputs that can be worked by hand, with the mistakes that they expose.
    void (*sift_small)(Sieve& sieve, Random& random);
    // Inputs up to the full size that are still quick to run. `effort` multiplies their number.
    void (*sift_large)(Sieve& sieve, Random& random, int effort);
    // The families and the ends of every limit: all of them are always run.
    std::vector<TestCase> (*extremes)(Random& random);

    std::vector<std::string> (*smaller)(std::string_view input);
    Text (*describe)(std::string_view input);
    std::vector<Mistake> mistakes;
};

Examiner examiner_for(const Hunt& hunt);

// The numbers of a legal input as written, for steps that must keep the order of its lines.
std::vector<int> numbers_of(std::string_view input);

// Drops repeats and the input itself, and keeps the order.
std::vector<std::string> distinct_steps(std::vector<std::string> steps, std::string_view input);

// A row of a puzzle's table of mistakes. `Slip` is its enumeration of wrong readings.
template <class Slip>
struct KnownSlip {
    Slip slip;
    std::string_view id;
    const char* english;  // finishes "behaves like a program that"
    const char* korean;   // comes before "프로그램처럼 동작합니다"
};

// `output` takes a slip and an input.
template <class Table, class Output>
std::vector<Mistake> mistakes_of(const Table& table, Output output) {
    std::vector<Mistake> mistakes;
    mistakes.reserve(table.size());
    for (const auto& row : table) {
        mistakes.push_back(
            {row.id,
             say("behaves like a program that {0}", "{0} 프로그램처럼 동작합니다",
                 Text{row.english, row.korean}),
             [slip = row.slip, output](std::string_view input) { return output(slip, input); }});
    }
    return mistakes;
}

// Adds a trait for each mistake that the sieve still wants and that is wrong here.
template <class Table, class Output>
void add_exposed(std::vector<Trait>& traits, const Sieve& sieve, int group, const Table& table,
                 int answer, Output output) {
    for (const auto& row : table) {
        const Trait trait = exposes(row.id, group);
        if (!sieve.wants(trait)) continue;
        const std::optional<int> printed = output(row.slip);
        if (printed && *printed != answer) traits.push_back(trait);
    }
}

}  // namespace unstuck
