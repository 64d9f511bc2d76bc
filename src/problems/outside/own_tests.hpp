// The tests that a problem's folder itself gives: its files, and what its generators print.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "problems/outside/problem_programs.hpp"

namespace unstuck::problems {

Cost cost_of(std::string_view input, std::int64_t reference_ms);

// Those with an answer of their own need no program. Each function throws Failure when a program of
// the problem fails on a legal input.
std::vector<judge::Test> tests_with_answers(const ProblemFiles& files, ProblemPrograms& programs);
std::vector<judge::Test> tests_without_answers(const ProblemFiles& files,
                                               ProblemPrograms& programs);
// A hundred, or as many as take about two seconds.
std::vector<judge::Test> generated_tests(ProblemPrograms& programs, std::uint64_t seed);

}  // namespace unstuck::problems
