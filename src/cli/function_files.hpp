// From the flags of a function problem to its files.
#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "native/options.hpp"
#include "problems/disk/loading.hpp"
#include "problems/function/function_problem.hpp"

namespace unstuck::cli {

struct FunctionFlags {
    std::string examples{};
    std::string constraints{};

    void declare(Arguments& arguments);

    // Each of these throws Failure. `learner` is a program to be judged, or empty.
    [[nodiscard]] functions::FunctionFiles load(const problems::LooseFiles& loose,
                                                const std::string& learner,
                                                const native::Options& options) const;
    // What `show --examples` prints.
    [[nodiscard]] Text constraints_text() const;
};

}  // namespace unstuck::cli
