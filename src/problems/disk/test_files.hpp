// Tests as people keep them: 1.in and 1.out, SUM.INP and SUM.OUT, input/3.txt and output/3.txt,
// sample_input.txt and sample_output.txt, sum.in.1 and sum.out.1.
#pragma once

#include "problems/disk/loading.hpp"

namespace unstuck::problems {

struct TestFiles {
    Path input;
    Path answer{};  // empty when there is none
};

// Pairs the files whose paths below `root` are alike but for a word such as "in" and "out". An
// input with no answer counts only when its extension is .in or .inp.
std::vector<TestFiles> paired(const std::vector<Path>& files, const Path& root);

// Each is named by its path from `root`.
StoredTest read_test(const TestFiles& files, const Path& root);
std::vector<StoredTest> tests_below(const Path& folder);

}  // namespace unstuck::problems
