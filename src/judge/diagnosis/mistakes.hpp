// Names a mistake only when the program does just what that mistake does.
#pragma once

#include <optional>
#include <span>

#include "judge/trial.hpp"

namespace unstuck::judge {

struct Match {
    Mistake mistake;
    Trial shortest;  // of the failures seen on the way
};

// Nothing unless exactly one known mistake explains the failure, the problem's probes, and those of
// `tests` on which that mistake shows.
std::optional<Match> match_mistake(const Trial& failure, Program& program, Problem& problem,
                                   std::span<const Test> tests);

}  // namespace unstuck::judge
