#include "judge/diagnosis/slowness.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "input/maker.hpp"

namespace unstuck::judge {

namespace {

Growth growth_by_guide(Program& program, const SpeedGuide& guide) {
    constexpr std::int64_t least_clear_ms = 15;
    constexpr std::int64_t enough_ms = 350;
    std::vector<std::int64_t> times_ms;
    bool was_stopped = false;
    for (const SpeedGuide::Step& step : guide.steps) {
        const Run run = run_alone(program, step.input, {1200});
        was_stopped = run.ending == Ending::out_of_time;
        if (!was_stopped && !run.succeeded()) break;
        times_ms.push_back(run.cpu_ms);
        if (was_stopped || run.cpu_ms > times_ms[0] + enough_ms) break;
    }
    // The first step is so small that it measures the start of the program.
    const auto work_ms = [&](std::size_t step) { return times_ms[step] - times_ms[0]; };
    if (times_ms.size() < 3 || work_ms(times_ms.size() - 2) < least_clear_ms)
        return {{"speed-advice", guide.otherwise + verbatim(" ") + guide.if_steeper}};

    const std::size_t to = times_ms.size() - 1;
    std::size_t from = to - 1;
    while (work_ms(from - 1) >= least_clear_ms) --from;
    const double own = static_cast<double>(work_ms(to)) / static_cast<double>(work_ms(from));
    const double plain = guide.steps[to].plain_work / guide.steps[from].plain_work;
    return {{"growth",
             say("From {0} to {1} its time grows {4}{2:.0f}-fold, and the plain method's work "
                 "{3:.0f}-fold. {5}",
                 "{0}에서 {1}까지 커질 때 실행 시간은 {2:.0f}배{4}, 기본 풀이의 계산량은 "
                 "{3:.0f}배가 됩니다. {5}",
                 guide.steps[from].size, guide.steps[to].size, own, plain,
                 was_stopped ? Text{"over ", " 이상"} : Text{},
                 own > std::pow(plain, 1.45) ? guide.if_steeper : guide.otherwise)}};
}

struct Timing {
    input::SizedInput sized;
    std::int64_t own_ms;  // beyond its start
    bool was_stopped;
};

// On inputs that double in size, until the time is plain to see.
std::vector<Timing> timings_of(Program& program, const input::Shape& shape) {
    input::Maker maker(shape, 1);
    std::vector<Timing> timings;
    std::optional<std::int64_t> start_ms;
    for (const int divisor : {1 << 20, 256, 128, 64, 32, 16, 8, 4, 2, 1}) {
        std::optional<input::SizedInput> sized = maker.share_of_top(divisor);
        if (!sized || (!timings.empty() && sized->size <= timings.back().sized.size)) continue;
        const Run run = run_alone(program, sized->text, {1200});
        if (!run.succeeded() && run.ending != Ending::out_of_time) break;
        if (!start_ms) start_ms = run.cpu_ms;
        timings.push_back({std::move(*sized), run.cpu_ms - *start_ms, !run.succeeded()});
        if (timings.back().was_stopped || timings.back().own_ms > 250) break;
    }
    return timings;
}

std::optional<Growth> growth_beside_reference(Program& program, Problem& problem) {
    const std::vector<Timing> timings = timings_of(program, *problem.shape());
    if (timings.size() < 3 || timings.back().own_ms < 150) return std::nullopt;
    const Timing& from = timings[timings.size() - 2];
    const Timing& to = timings.back();
    const std::optional<std::int64_t> from_ms = problem.reference_ms(from.sized.text);
    const std::optional<std::int64_t> to_ms = problem.reference_ms(to.sized.text);
    if (!from_ms || !to_ms) return std::nullopt;
    const double power =
        std::log(static_cast<double>(to.own_ms) / std::max<double>(from.own_ms, 5)) /
        std::log(static_cast<double>(to.sized.size) / from.sized.size);
    // Times of a few milliseconds show no growth, only that the reference has no trouble.
    const bool is_steeper =
        power > 1.6 && (*to_ms < 10 || *to_ms < 2.8 * *from_ms) && to.own_ms > 40 * *to_ms;
    const Text lesson = is_steeper ? Text{" It needs a method that grows more slowly.",
                                          " 시간 복잡도가 더 낮은 방법이 필요합니다."}
                                   : Text{};
    return Growth{{"growth", say("From {0} = {1} to {2} its time goes from {3} to {4}{5} ms, and "
                                 "the reference's from {6} to {7} ms.{8}",
                                 "{0} = {1}에서 {2}까지 커질 때 실행 시간은 {3} ms에서 {5} ms{4}, "
                                 "정답 코드는 {6} ms에서 {7} ms가 됩니다.{8}",
                                 printable(to.sized.name, 30), with_commas(from.sized.size),
                                 with_commas(to.sized.size), std::max<std::int64_t>(from.own_ms, 0),
                                 to.was_stopped ? Text{"over ", " 이상"} : Text{}, to.own_ms,
                                 *from_ms, *to_ms, lesson)},
                  is_steeper};
}

}  // namespace

std::optional<Growth> growth_of(Program& program, Problem& problem) {
    if (const std::optional<SpeedGuide> guide = problem.speed_guide())
        return growth_by_guide(program, *guide);
    return problem.shape() != nullptr ? growth_beside_reference(program, problem) : std::nullopt;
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
        return Remark{
            "passes-under-pypy",
            say("Under PyPy it passes this test in {0:.1f} s. Judge "
                "it with --runtime pypy, and use PyPy where a judge offers it.",
                "PyPy로는 이 테스트를 {0:.1f}초에 통과합니다. "
                "--runtime pypy로 채점해 보고, PyPy를 고를 수 있는 채점기에서는 그것을 쓰세요.",
                seconds)};
    }
    if (run.ending != Ending::out_of_time) return std::nullopt;
    return Remark{"slow-under-pypy", say("Under PyPy it had not ended after {0:.0f} s either.",
                                         "PyPy로도 {0:.0f}초 안에 끝나지 않았습니다.", seconds)};
}

}  // namespace unstuck::judge
