// Seeded trays and independent answers for the tests of the fast eggs solver.
#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "puzzles/eggs/search/plan.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs::search {

std::vector<Egg> family_tray(std::string_view family, int count, int seed);
// From any family, with official values.
std::vector<Egg> official_tray(int count, Random& random);
// As often with values up to a million, where a unit more or less may decide a break.
std::vector<Egg> any_tray(int count, Random& random);

int plain_answer(const std::vector<Egg>& eggs);
// Every legal, finished game: up to (N - 1)^N of them.
std::vector<Plan> all_games(const std::vector<Egg>& eggs);
// Is the plan legal and finished, with the score that it claims?
bool replays(const std::vector<Egg>& eggs, const Plan& plan);
std::vector<bool> broken_by(const std::vector<Egg>& eggs, const Plan& plan);

// Inside a property: a generator with a seed that RapidCheck chooses.
Random any_random();

}  // namespace unstuck::eggs::search
