#include "judge/judge.hpp"

#include "base/format.hpp"
#include "judge/diagnosis/mistakes.hpp"
#include "judge/diagnosis/sanitizers.hpp"
#include "judge/diagnosis/symptoms.hpp"
#include "judge/shrink.hpp"

namespace unstuck::judge {

Judgement Judge::judge(Program& program) {
    Judgement judgement{
        .source = program.source().name, .problem = problem_.info(), .limits = program.limits()};
    if (auto complaints = build(program)) {
        judgement.verdict = Verdict::compile_error;
        judgement.compiler_output = std::move(*complaints);
        return judgement;
    }
    const std::span<const Test> first_tests = suite_.round(0);
    judgement.warnings = program.habits(first_tests.empty() ? "" : first_tests[0].input);

    HuntResult result = hunt(program, suite_, options_);
    judgement.tests = result.tests;
    judgement.slowest_ms = result.slowest_ms;
    judgement.peak_bytes = result.peak_bytes;
    judgement.verdict = result.failure ? result.failure->verdict : Verdict::accepted;
    if (result.failure) {
        explain_failure(program, std::move(*result.failure), judgement);
    } else {
        review_pass(program, result, judgement);
    }
    for (Remark& caveat : problem_.caveats()) judgement.warnings.push_back(std::move(caveat));
    return judgement;
}

std::optional<std::string> Judge::build(Program& program) {
    options_.on_progress({"building", "빌드 중"}, 0, 0);
    if (!options_.run_tasks) return program.build();
    std::optional<std::string> complaints;
    options_.run_tasks(2, [&](int task) {
        if (task == 0) suite_.round(0);
        if (task == 1) complaints = program.build();
    });
    return complaints;
}

void Judge::explain_failure(Program& program, Trial failure, Judgement& judgement) {
    std::optional<Match> match;
    if (!options_.only_case) {
        failure = shrunk(std::move(failure), program, problem_, options_);
        options_.on_progress({"diagnosing", "원인 찾는 중"}, 0, 0);
        match = match_mistake(failure, program, problem_, suite_.round(0));
        if (match && match->shortest.test.input != failure.test.input) {
            failure = shrunk(match->shortest, program, problem_, options_);
        }
    }
    judgement.failure = {failure, problem_.describe(failure.test.input),
                         !options_.only_case && failure.verdict != Verdict::time_limit};
    if (!options_.diagnose) return;
    judgement.failure->illustration = problem_.illustrate(failure.test.input, options_.with_search);
    if (match) {
        judgement.diagnosis = {{match->mistake.id, say("It {0}.", "{0}.", match->mistake.text)}};
        return;
    }
    judgement.diagnosis = symptoms_of(failure, program);
    if (failure.verdict == Verdict::wrong_answer || failure.verdict == Verdict::runtime_error) {
        if (auto fault = sanitizer_diagnosis(program, failure))
            judgement.diagnosis.push_back(*fault);
    }
}

void Judge::review_pass(Program& program, const HuntResult& result, Judgement& judgement) {
    const RunLimits limits = program.limits();
    if (2 * result.slowest_ms > limits.cpu_ms) {
        judgement.warnings.push_back(
            {"close-to-time-limit",
             say("The slowest test took {0}% of the time allowed. Times depend on the machine, so "
                 "another judge may find it too slow.",
                 "가장 느린 테스트에서 제한 시간의 {0}%를 썼습니다. 실행 시간은 컴퓨터마다 달라 "
                 "다른 채점기에서는 시간 초과가 날 수 있습니다.",
                 100 * result.slowest_ms / limits.cpu_ms)});
    }
    if (5 * result.peak_bytes > 4 * limits.memory_bytes) {
        judgement.warnings.push_back(
            {"close-to-memory-limit",
             say("The program used {0}% of the memory allowed.", "메모리 제한의 {0}%를 썼습니다.",
                 100 * result.peak_bytes / limits.memory_bytes)});
    }
    options_.on_progress({"checking memory use", "메모리 접근 검사 중"}, 0, 0);
    if (auto fault = sanitizer_warning(program, problem_, result.passed)) {
        judgement.warnings.push_back(*fault);
    }
}

}  // namespace unstuck::judge
