#pragma once

#include "judge/judgement.hpp"
#include "judge/test_suite.hpp"

namespace unstuck::judge {

struct Diagnosis {
    Counterexample counterexample;
    std::vector<Remark> remarks;
};

// Makes a failure as small as it can, and says all that is known of its cause.
Diagnosis diagnose(const Trial& failure, Program& program, TestSuite& suite,
                   const Options& options);

}  // namespace unstuck::judge
