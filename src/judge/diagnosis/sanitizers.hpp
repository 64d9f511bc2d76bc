// Reruns C and C++ under AddressSanitizer and UBSan, which see what a plain run gets away with.
#pragma once

#include <optional>
#include <span>

#include "judge/program.hpp"

namespace unstuck::judge {

std::optional<Remark> sanitizer_diagnosis(Program& program, const Trial& failure);

// For a program whose answers were right. `passed_ms` is its time on each of `tests`.
std::optional<Remark> sanitizer_warning(Program& program, const TestPlan& test_plan,
                                        std::span<const TestCase> tests,
                                        std::span<const std::int64_t> passed_ms);

}  // namespace unstuck::judge
