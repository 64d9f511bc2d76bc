// What every puzzle's test plan promises. Each check reports through GoogleTest.
#pragma once

#include <optional>
#include <string_view>

#include "kit/puzzle.hpp"

namespace unstuck::test {

// Legal, distinct, rightly answered, cheapest first, with few costly ones, and set by the seed.
void check_tests(const Puzzle& puzzle);
void check_package(const Puzzle& puzzle);
// The probes tell every two mistakes apart, and each from the truth.
void check_mistakes(const Puzzle& puzzle);
// Every step is legal, and shrinking a failure of any mistake ends within `most_numbers`.
void check_shrinking(const Puzzle& puzzle, int most_numbers);

std::optional<int> output_of(const TestPlan& test_plan, std::string_view mistake_id,
                             std::string_view input);

}  // namespace unstuck::test
