// What a judge needs to know about a puzzle: which inputs to try, how to make one smaller, and
// which mistakes people make. Every input here is the text of a strictly legal official input,
// and every function may be called from several threads at once.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/hunt/cost.hpp"
#include "kit/hunt/edit_kind.hpp"
#include "kit/hunt/speed_guide.hpp"
#include "unstuck/text.hpp"

namespace unstuck {

struct TestCase {
    std::string input;
    int expected = 0;
    Text purpose{};  // a phrase: "the only best plan uses the last row"
    Cost cost = Cost::tiny;
};

// A wrong reading of the rules, as a program.
struct KnownMistake {
    std::string_view id;
    Text text;  // "behaves like a program that ...", without a full stop
    // What such a program prints; nothing where that cannot be told, or not quickly.
    std::function<std::optional<int>(std::string_view input)> output;
    Text habit;  // the end of `text` alone, for the lesson: "counts the nearest support twice"
    std::uint64_t change = 0;  // as the bits of RuleChanges
    EditKind remedy = EditKind::other;
};

// Programs start their best score at 0, -1 or an infinity. This stands for any of them.
inline constexpr int starting_value = -1'000'000'000;

struct TestPlan {
    // Cheap and telling tests first. Round 0 is the standard hunt; later rounds are new tests.
    std::function<std::vector<TestCase>(std::uint64_t seed, int round)> tests;
    // At most 150 distinct tests, under 30 MB in all, chosen for their power.
    std::function<std::vector<TestCase>(std::uint64_t seed)> package_tests;
    // Strictly smaller inputs, boldest first; only a few when the input is huge. Taking any of
    // them again and again comes to an end.
    std::vector<std::string> (*smaller)(std::string_view input);
    // A phrase: "a path of 328,000 blocks with 2 supports".
    Text (*describe)(std::string_view input);
    // Small inputs on which any two mistakes, and each mistake and the truth, differ. A program
    // has a mistake only if it matches it on all of these and on its own failing input.
    std::function<std::vector<TestCase>()> probes;
    std::vector<KnownMistake> mistakes;
    std::vector<std::uint64_t> variations;
    // What a program with all these changes prints, which may be `starting_value`.
    std::optional<int> (*model_output)(std::uint64_t changes, std::string_view input);
    SpeedGuide (*speed_guide)();
};

}  // namespace unstuck
