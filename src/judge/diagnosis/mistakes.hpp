// Names a mistake only when the program does just what that mistake does.
#pragma once

#include <optional>
#include <span>

#include "judge/program.hpp"

namespace unstuck::judge {

struct Match {
    const Mistake* mistake = nullptr;
    Trial shortest;  // of the failures seen on the way
};

// Nothing unless exactly one known mistake explains the failure, the puzzle's probes, and those of
// `tests` on which that mistake shows.
std::optional<Match> match_mistake(const Trial& failure, Program& program, const TestPlan& test_plan,
                                   std::span<const TestCase> tests);

}  // namespace unstuck::judge
