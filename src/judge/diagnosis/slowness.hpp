// What to try next, for a program that ends but takes too long.
#pragma once

#include <optional>

#include <vector>
#include "judge/options.hpp"
#include "judge/program.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

// How its time grows beside the plain method's work. Takes up to about two seconds.
std::optional<Remark> growth_remark(Program& program, Problem& problem);

// How it fares under PyPy on the test that it was too slow for. Takes up to four seconds.
std::optional<Remark> other_runtime_remark(const Trial& time_out, Program& program,
                                           Problem& problem);

struct Endless {
    Trial smallest;
    Remark remark;
};

// A slow program's time falls step by step as its input shrinks. An endless one runs on and on for
// some tiny input, and ends at once for every smaller one. Takes up to about four seconds.
std::optional<Endless> find_endless_input(const Trial& time_out, Program& program, Problem& problem,
                                          const Options& options);

// The busiest lines, and any known trap on them; or that the recursion runs away.
std::vector<Remark> profile_remarks(Program& program, std::string_view input);

}  // namespace unstuck::judge
