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
    std::vector<Remark> warnings = problem.caveats(!result.failure);
    const RunLimits limits = program.limits();
    if (result.skipped > 0) {
        warnings.push_back(
            {"tests-skipped",
             say("{0} could not be run here, for want of stack, memory or a library feature. That "
                 "is no fault of the program; those tests were left out.",
                 "테스트 {1}개는 스택, 메모리, 라이브러리 기능의 한계 때문에 여기서 실행하지 못해 "
                 "건너뛰었습니다. 프로그램의 잘못이 아닙니다.",
                 counted(result.skipped, "test"), result.skipped)});
    }
    if (limits.are_advice && result.failure && result.failure->verdict == Verdict::time_limit) {
        warnings.push_back(
            {"time-is-advice",
             say("Times here differ from an online judge's, so take slowness as advice.",
                 "여기서 잰 시간은 온라인 저지와 다르니 느리다는 판정은 참고만 하세요.")});
    }
    if (result.failure) return warnings;

    if (result.is_spaced_oddly && problem.info().minds_spacing) {
        warnings.push_back(
            {"spacing",
             say("The words are right, but blanks or line breaks before or between them differ "
                 "from the answer's. Baekjoon may call that a presentation error.",
                 "값은 맞지만 앞이나 사이의 공백, 줄바꿈이 정답과 다릅니다. 백준에서는 '출력 "
                 "형식이 잘못되었습니다'를 받을 수 있습니다.")});
    }
    add_close_shaves(warnings, result, limits);
    options.on_progress({"checking memory use", "메모리 접근 검사 중"}, 0, 0);
    if (auto fault = sanitizer_warning(program, problem, result.passed)) warnings.push_back(*fault);
    return warnings;
}

}  // namespace unstuck::judge
