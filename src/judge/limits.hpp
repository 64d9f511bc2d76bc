// A run's limits, from a problem's and from what an online judge allows the language.
#pragma once

#include <optional>

#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "kit/allowance.hpp"
#include "source/source.hpp"

namespace unstuck::judge {

struct Allowances {
    Allowance seconds{};
    Allowance memory_mib{};
    int start_mib = 0;  // what an empty program may take, with its garbage
};

// Those of the language's usual runtime.
Allowances allowances_of(Syntax syntax);

// A limit that the user has chosen gets no allowance.
RunLimits limits_for(const ProblemInfo& problem, const Allowances& allowances,
                     std::optional<double> chosen_seconds = {},
                     std::optional<std::int64_t> chosen_mib = {});

}  // namespace unstuck::judge
