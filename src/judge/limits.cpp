#include "judge/limits.hpp"

#include <algorithm>
#include <cmath>

namespace unstuck::judge {

Allowances allowances_of(Syntax syntax) {
    switch (syntax) {
        case Syntax::python:
            return {script_seconds, {2, 32}, 16};
        case Syntax::javascript:
            return {script_seconds, {2, 0}, 96};
        case Syntax::java:
            return {jvm_seconds, {2, 16}, 112};
        default:
            return {native_seconds, {}, 4};
    }
}

RunLimits limits_for(const ProblemInfo& problem, const Allowances& allowances,
                     std::optional<double> chosen_seconds, std::optional<std::int64_t> chosen_mib) {
    const Allowance time = problem.has_allowances ? allowances.seconds : Allowance{};
    const Allowance memory = problem.has_allowances ? allowances.memory_mib : Allowance{};
    const double seconds = chosen_seconds.value_or(time.of(problem.time_limit_seconds));
    // Under a small limit, what the runtime takes to start is not held against the program.
    const std::int64_t start_mib = allowances.start_mib;
    const std::int64_t least_mib = std::min(problem.memory_limit_mib + start_mib, 4 * start_mib);
    const std::int64_t memory_mib =
        chosen_mib.value_or(std::max(memory.of(problem.memory_limit_mib), least_mib));
    RunLimits limits{std::max(1L, std::lround(seconds * 1000)), memory_mib * mebibyte};
    // Under the memory limit, so that endless recursion shows as what it is.
    limits.stack_bytes = std::max(limits.stack_bytes, problem.memory_limit_mib * mebibyte / 2);
    return limits;
}

}  // namespace unstuck::judge
