// Reruns C and C++ under AddressSanitizer and UBSan, which see what a plain run gets away with.
#pragma once

#include <optional>
#include <span>

#include "judge/hunt.hpp"

namespace unstuck::judge {

std::optional<Remark> sanitizer_diagnosis(Program& program, const Trial& failure);

// For a program whose answers were right.
std::optional<Remark> sanitizer_warning(Program& program, Problem& problem,
                                        std::span<const PassedTest> passed);

}  // namespace unstuck::judge
