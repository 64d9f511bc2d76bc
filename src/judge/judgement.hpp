// All that is found out about one program. The reports are made from this alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

struct Counterexample {
    Trial trial;
    Text description{};
    bool is_shrunk = false;
    std::optional<Illustration> illustration{};
    Text rerun{};  // how to judge this input again, which only the front end knows
};

struct Judgement {
    std::string source;
    ProblemInfo problem{};
    std::optional<Verdict> verdict{};  // empty when the program could not be judged...
    Text error{};                      // ...for this reason
    std::int64_t tests = 0;            // the failing one included
    std::optional<Counterexample> failure{};
    std::vector<Remark> diagnosis{};
    std::vector<Remark> warnings{};
    std::string compiler_output{};
    RunLimits limits{};
    std::int64_t slowest_ms = 0;
    std::int64_t peak_bytes = 0;
};

}  // namespace unstuck::judge
