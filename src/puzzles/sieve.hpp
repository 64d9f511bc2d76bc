// A run of a learner's program costs a thousand times more than solving its input here. So a puzzle
// studies thousands of candidates, says what each would show, and the sieve keeps the few that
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

#include "puzzles/examiner.hpp"

namespace unstuck {

// Something that an input can show. The patterns take a trait's numbers as {0} to {2} and its name
// as {3}. Aims are told apart by address.
struct Aim {
    std::string_view english;
    std::string_view korean;
    int weight = 1;
    int tests_wanted = 1;  // for each of its traits
};

// One instance of an aim: not "every best plan uses some row", but row 30.
struct Trait {
    const Aim* aim;
    std::array<int, 3> numbers{};
    std::string_view name{};
};

// The trait of an input on which this mistake changes the answer. Each `group` has its own quota.
Trait exposes(std::string_view mistake_id, int group = 0);

class Sieve {
public:
    // False once there is choice enough, so that a costly trait need not be worked out.
    [[nodiscard]] bool wants(const Trait& trait) const;
    [[nodiscard]] bool wants_any(std::span<const Trait> traits) const;
    void add(TestCase test, std::span<const Trait> traits);

    // Greedy cover: each test is the one that adds most to those before it, and says what.
    [[nodiscard]] std::vector<TestCase> strongest(std::size_t most) const;
    [[nodiscard]] std::vector<TestCase> all() const;

private:
    using Key = std::tuple<const Aim*, std::array<int, 3>, std::string_view>;

    struct Tally {
        Trait trait;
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
