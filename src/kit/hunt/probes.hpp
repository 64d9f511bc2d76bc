#pragma once

#include <span>
#include <vector>

#include "kit/hunt/test_plan.hpp"

namespace unstuck {

// Picks candidates until the mistakes differ from each other twice and from the truth several
// times, as far as the candidates allow. The more often a program must be wrong in just the listed
// way, the less likely an unlisted mistake is to pass for it. Earlier candidates win ties.
std::vector<TestCase> choose_probes(std::span<const TestCase> candidates,
                                    std::span<const KnownMistake> mistakes);

}  // namespace unstuck
