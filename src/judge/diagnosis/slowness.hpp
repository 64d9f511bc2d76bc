// Why a program takes too long, and what to try next.
#pragma once

#include <optional>
#include <vector>

#include "judge/options.hpp"
#include "judge/program.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

struct Endless {
    Trial smallest;
    Remark remark;
};

// A slow program's time falls step by step as its input shrinks. An endless one runs on and on for
// some tiny input, and ends at once for every smaller one. Takes up to about four seconds.
std::optional<Endless> find_endless_input(const Trial& time_out, bool ends_on_others,
                                          Program& program, Problem& problem,
                                          const Options& options);

struct Profile {
    std::vector<Remark> remarks{};  // the busiest lines, or that the recursion runs away
    std::optional<Remark> idiom{};
};

// By sampling the program's stack.
Profile profile_of(Program& program, std::string_view input);

// What is known to be slow on the busy lines, which come busiest first, and its remedy.
std::optional<Remark> idiom_remark(const Source& source, const std::vector<int>& lines);

struct Growth {
    Remark remark;
    bool is_steeper = false;  // than the reference's
};

// How its time grows beside a puzzle's plain method or a problem's reference. Takes up to about two
// seconds.
std::optional<Growth> growth_of(Program& program, Problem& problem);

// How it fares under PyPy on the test that it was too slow for. Takes up to four seconds.
std::optional<Remark> other_runtime_remark(const Trial& time_out, Program& program,
                                           Problem& problem);

}  // namespace unstuck::judge
