#include "judge/diagnosis/slowness.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"

namespace unstuck::judge {

std::optional<Remark> growth_remark(Program& program, Problem& problem) {
    const std::optional<SpeedGuide> guide = problem.speed_guide();
    if (!guide) return std::nullopt;
    constexpr std::int64_t least_clear_ms = 15;
    constexpr std::int64_t enough_ms = 350;
    std::vector<std::int64_t> times_ms;
    bool was_stopped = false;
    for (const SpeedGuide::Step& step : guide->steps) {
        const Run run = run_alone(program, step.input, {1200});
        was_stopped = run.ending == Ending::out_of_time;
        if (!was_stopped && !run.succeeded()) break;
        times_ms.push_back(run.cpu_ms);
        if (was_stopped || run.cpu_ms > times_ms[0] + enough_ms) break;
    }
    // The first step is so small that it measures the start of the program.
    const auto work_ms = [&](std::size_t step) { return times_ms[step] - times_ms[0]; };
    if (times_ms.size() < 3 || work_ms(times_ms.size() - 2) < least_clear_ms)
        return Remark{"speed-advice", guide->otherwise + verbatim(" ") + guide->if_steeper};

    const std::size_t to = times_ms.size() - 1;
    std::size_t from = to - 1;
    while (work_ms(from - 1) >= least_clear_ms) --from;
    const double own = static_cast<double>(work_ms(to)) / static_cast<double>(work_ms(from));
    const double plain = guide->steps[to].plain_work / guide->steps[from].plain_work;
    return Remark{"growth",
                  say("From {0} to {1} its time grows {4}{2:.0f}-fold, and the plain method's work "
                      "{3:.0f}-fold. {5}",
                      "{0}에서 {1}까지 커질 때 실행 시간은 {2:.0f}배{4}, 기본 풀이의 계산량은 "
                      "{3:.0f}배가 됩니다. {5}",
                      guide->steps[from].size, guide->steps[to].size, own, plain,
                      was_stopped ? Text{"over ", " 이상"} : Text{},
                      own > std::pow(plain, 1.45) ? guide->if_steeper : guide->otherwise)};
}

std::optional<Remark> other_runtime_remark(const Trial& time_out, Program& program,
                                           Problem& problem) {
    const std::unique_ptr<Program> pypy = program.variant(Variant::other_runtime);
    if (!pypy) return std::nullopt;
    const RunLimits limits = pypy->limits();
    const Run run =
        run_alone(*pypy, time_out.test.input, {std::min<std::int64_t>(limits.cpu_ms, 4000)});
    const double seconds = run.cpu_ms / 1000.0;
    if (verdict_of(run, time_out.test, problem, limits) == Verdict::accepted) {
        return Remark{"passes-under-pypy", say("Under PyPy it passes this test in {0:.1f} s. Judge "
                                               "it with --runtime pypy, and hand it in as PyPy3.",
                                               "PyPy로는 이 테스트를 {0:.1f}초에 통과합니다. "
                                               "--runtime pypy로 채점해 보고 PyPy3로 제출하세요.",
                                               seconds)};
    }
    if (run.ending != Ending::out_of_time) return std::nullopt;
    return Remark{"slow-under-pypy", say("Under PyPy it had not ended after {0:.0f} s either.",
                                         "PyPy로도 {0:.0f}초 안에 끝나지 않았습니다.", seconds)};
}

}  // namespace unstuck::judge
