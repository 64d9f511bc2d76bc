// Generate-and-validate program repair: small edits, likeliest first, until one passes every test.
#pragma once

#include "judge/judgement.hpp"
#include "judge/test_suite.hpp"

namespace unstuck::judge {

// For a judgement with a failure. After Ctrl-C it returns what it has found so far.
FixSearch search_for_fix(const Judgement& judgement, Program& program, TestSuite& suite,
                         const Options& options);

}  // namespace unstuck::judge
