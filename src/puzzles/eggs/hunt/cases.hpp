// The tests that are constructed, not selected.
#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "kit/hunt/test_plan.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {

// Calls of the plain search. A Python program makes one or two million a second.
inline constexpr int quick_calls = 20'000;
inline constexpr int most_tiny_calls = 300'000;

std::string tray_text(const std::vector<Egg>& eggs);
TestCase tray_test(const std::vector<Egg>& eggs, Text purpose = {}, Cost cost = Cost::tiny);

std::vector<TestCase> smallest_trays();
std::vector<TestCase> extreme_trays(Random& random);

}  // namespace unstuck::eggs
