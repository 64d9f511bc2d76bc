// Names a mistake only when the program does just what a model with that mistake does.
#pragma once

#include <optional>
#include <span>

#include "judge/trial.hpp"

namespace unstuck::judge {

struct Match {
    std::vector<Mistake> mistakes;
    Trial shortest;  // of the failures seen on the way
};

// A model must explain the failure, the problem's probes, and those of `tests` on which it is
// wrong. Models with one mistake go before those with two. Where several fit, only what they all
// share is named, since a wrong name is worse than none.
std::optional<Match> match_mistakes(const Trial& failure, Program& program, Problem& problem,
                                    std::span<const Test* const> tests);

}  // namespace unstuck::judge
