// Tells a program that never ends from one that is slow.
#pragma once

#include <optional>

#include "judge/options.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

struct Endless {
    Trial smallest;
    Remark remark;
};

// A slow program's time falls step by step as its input shrinks. An endless one runs on and on for
// some tiny input, and ends at once for every smaller one. Takes up to about four seconds.
std::optional<Endless> find_endless_input(const Trial& time_out, Program& program, Problem& problem,
                                          const Options& options);

}  // namespace unstuck::judge
