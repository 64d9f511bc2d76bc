// A run of a learner's program costs a thousand times more than solving its input here. So a puzzle
// studies thousands of candidates, says what each would show, and the selector keeps the few that
// show the most between them.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "kit/hunt/test_plan.hpp"

namespace unstuck {

// Something that an input can show. The patterns take a feature's numbers as {0} to {2} and its
// name as {3}. Goals are told apart by address.
struct CoverageGoal {
    std::string_view english;
    std::string_view korean;
    int weight = 1;
    int tests_wanted = 1;  // for each of its features
};

// One instance of a goal: not "every best plan uses some row", but row 30.
struct Feature {
    const CoverageGoal* goal;
    std::array<int, 3> numbers{};
    std::string_view name{};
};

// The feature of an input on which this mistake changes the answer. Each `group` has its own quota.
Feature exposes(std::string_view mistake_id, int group = 0);

class TestSelector {
public:
    // False once there is choice enough, so that a costly feature need not be worked out.
    [[nodiscard]] bool wants(const Feature& feature) const;
    [[nodiscard]] bool wants_any(std::span<const Feature> features) const;
    void add(TestCase test, std::span<const Feature> features);

    // Greedy cover: each test is the one that adds most to those before it, and says what.
    [[nodiscard]] std::vector<TestCase> strongest(std::size_t most) const;
    [[nodiscard]] std::vector<TestCase> all() const;

private:
    using Key = std::tuple<const CoverageGoal*, std::array<int, 3>, std::string_view>;

    struct Tally {
        Feature feature;
        int candidates = 0;
    };
    struct Candidate {
        TestCase test;
        std::vector<std::size_t> tallies;
    };

    [[nodiscard]] int worth(std::size_t tally, const std::vector<int>& shown) const;
    [[nodiscard]] Text purpose(const Candidate& candidate, const std::vector<int>& shown) const;

    std::map<Key, std::size_t> tally_of_;
    std::vector<Tally> tallies_;
    std::vector<Candidate> candidates_;
};

}  // namespace unstuck
