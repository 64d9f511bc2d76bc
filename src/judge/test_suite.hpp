#pragma once

#include <span>
#include <vector>

#include <deque>
#include "judge/options.hpp"
#include "judge/problem.hpp"

namespace unstuck::judge {

// The standard rounds of one problem and seed, each made on first use and kept for every program.
class TestSuite {
public:
    TestSuite(Problem& problem, const Options& options) : problem_(problem), options_(options) {}

    [[nodiscard]] Problem& problem() const { return problem_; }
    [[nodiscard]] int rounds() const { return options_.only_case ? 1 : problem_.standard_rounds(); }
    // The tests stay where they are for as long as this lives.
    std::span<const Test> round(int index) { return whole_round(index).tests; }
    const Round& whole_round(int index);
    // Those of the rounds made so far that cost little more than starting the program.
    [[nodiscard]] std::vector<const Test*> tiny_tests() const;

private:
    Problem& problem_;
    const Options& options_;
    std::deque<Round> made_;
};

// Keeps an even spread of at most `most`, the first among them.
void thin_out(std::vector<const Test*>& tests, std::size_t most);

}  // namespace unstuck::judge
