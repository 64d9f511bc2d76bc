#include "judge/diagnosis/warnings.hpp"

#include "base/format.hpp"
#include "judge/diagnosis/symptoms.hpp"

namespace unstuck::judge {
namespace {

void add_close_shaves(std::vector<Remark>& warnings, const HuntResult& result,
                      const RunLimits& limits) {
    if (2 * result.slowest_ms > limits.cpu_ms) {
        warnings.push_back({"close-to-time-limit",
                            say("The slowest test took {0}% of the time allowed. Times depend on "
                                "the machine, so another judge may find it too slow.",
                                "가장 느린 테스트에서 제한 시간의 {0}%를 썼습니다. 실행 시간은 "
                                "컴퓨터마다 달라 다른 채점기에서는 시간 초과가 날 수 있습니다.",
                                100 * result.slowest_ms / limits.cpu_ms)});
    }
    if (5 * result.peak_bytes > 4 * limits.memory_bytes) {
        warnings.push_back(
            {"close-to-memory-limit",
             say("The program used {0}% of the memory allowed.", "메모리 제한의 {0}%를 썼습니다.",
                 100 * result.peak_bytes / limits.memory_bytes)});
    }
}

}  // namespace

std::vector<Remark> warnings_after(const HuntResult& result, Program& program, Problem& problem,
                                   const Options& options) {
    std::vector<Remark> warnings = result.caveats;
    for (const Loss& loss : result.evidence.losses) warnings.push_back(warning_of(loss));
    const RunLimits limits = program.limits();
    if (limits.are_advice && result.failure && result.failure->verdict == Verdict::time_limit) {
        warnings.push_back(
            {"time-is-advice",
             say("Times here differ from an online judge's, so take slowness as advice.",
                 "여기서 잰 시간은 온라인 저지와 다르니 느리다는 판정은 참고만 하세요.")});
    }
    if (result.failure || options.only_case)
        std::erase_if(warnings,
                      [](const Remark& one) { return one.kind == RemarkKind::only_if_passed; });
    if (result.failure) return warnings;

    const auto samples = result.evidence.by_origin.find(Origin::sample);
    if (samples != result.evidence.by_origin.end() &&
        samples->second == result.evidence.answered()) {
        warnings.push_back({"samples-only",
                            say("Its answers were checked on {0} alone, so passing says little: "
                                "most wrong programs pass the samples too.",
                                "예제 {1}개로만 답을 확인했으므로 통과했다고 맞는 풀이라 할 수 "
                                "없습니다. 틀린 풀이도 대부분 예제는 통과합니다.",
                                counted(samples->second, "sample"), samples->second),
                            {},
                            RemarkKind::few_answers});
    }
    if (result.is_spaced_oddly && problem.info().comparison.spacing == Spacing::where_it_shows) {
        warnings.push_back(
            {"spacing",
             say("The words are right, but blanks or line breaks before or between them differ "
                 "from the answer's. A strict judge may call that a presentation error.",
                 "값은 맞지만 앞이나 사이의 공백, 줄바꿈이 정답과 다릅니다. 엄격한 채점기에서는 "
                 "'출력 "
                 "형식이 잘못되었습니다'를 받을 수 있습니다.")});
    }
    add_close_shaves(warnings, result, limits);
    options.on_progress({"checking memory use", "메모리 접근 검사 중"}, 0, 0);
    if (auto fault = sanitizer_warning(program, problem, result.passed)) warnings.push_back(*fault);
    return warnings;
}

}  // namespace unstuck::judge
