#include "judge/judge.hpp"

#include "base/format.hpp"
#include "judge/declining.hpp"
#include "judge/diagnosis/diagnosis.hpp"

#include "judge/diagnosis/warnings.hpp"
#include "judge/fix/search.hpp"

#include "source/habits.hpp"
#include "source/mentions.hpp"

namespace unstuck::judge {
namespace {

Remark doubt_remark() {
    return {
        "made-input",
        say("The program passes the problem's own tests. This input was made from the validator, "
            "which may allow more than the statement does: check it against the statement.",
            "문제에 딸린 테스트는 모두 통과했습니다. 이 입력은 validator를 보고 만든 것인데, "
            "validator가 지문보다 느슨할 수 있으니 지문의 조건에 맞는지 확인하세요."),
        {},
        RemarkKind::made_input};
}

// With no input, the calendar is all that such a program can go by.
bool depends_on_the_day(const Trial& failure, const Source& source) {
    return failure.verdict == Verdict::wrong_answer && trimmed(failure.test.input).empty() &&
           mentions_any(source, {"datetime", "Date", "LocalDate", "LocalDateTime", "Calendar",
                                 "localtime", "gmtime", "strftime"});
}

}  // namespace

std::optional<LastFailure> last_failure_of(const Judgement& judgement) {
    const std::optional<Verdict> verdict = judgement.verdict();
    if (verdict != Verdict::wrong_answer && verdict != Verdict::runtime_error) return std::nullopt;
    LastFailure last{judgement.failure()->trial.test, *verdict,
                     judgement.failure()->original_input};
    last.test.is_shrunk = true;
    return last;
}

Judgement Judge::judge(Program& program, const std::optional<LastFailure>& last,
                       const OnCounterexample& on_counterexample) {
    Judgement judgement{
        .source = program.source().name, .problem = problem_.info(), .limits = program.limits()};
    if (auto complaints = build(program)) {
        judgement.diagnosis = compile_error_remarks(program.source(), *complaints);
        judgement.outcome = CompileError{std::move(*complaints)};
        return judgement;
    }
    const std::span<const Test> first_tests = suite_.round(0);
    judgement.warnings = program.habits(first_tests.empty() ? "" : first_tests[0].input);

    HuntResult result = find_failure(program, last);
    decline_unsure_failure(result, program, suite_);
    judgement.limits = program.limits();  // a reference's time may have set them since
    judgement.evidence = result.evidence;
    judgement.unchecked_outputs = result.unchecked_outputs;
    judgement.slowest_ms = result.slowest_ms;
    judgement.peak_bytes = result.peak_bytes;
    if (result.failure && depends_on_the_day(*result.failure, program.source())) {
        judgement.outcome =
            NoVerdict{{"no verdict: the program prints today's date, and the problem's answer may "
                       "be another day's.",
                       "채점하지 못했습니다. 프로그램은 오늘 날짜를 출력하는데, 문제의 답은 다른 "
                       "날의 것일 수 있습니다."}};
        return judgement;
    }
    if (result.failure) {
        reject(program, *result.failure, last, on_counterexample, judgement);
    } else if (const auto accepted = Accepted::on(result.evidence)) {
        judgement.outcome = *accepted;
    } else {
        judgement.outcome = NoVerdict{shortfall_of(result.evidence, result.caveats)};
        return judgement;
    }
    for (Remark& warning : warnings_after(result, program, problem_, options_))
        judgement.warnings.push_back(std::move(warning));

    const Counterexample* failure = judgement.failure();
    if (failure != nullptr && options_.on_relapse)
        earlier_failures_.insert(earlier_failures_.begin(), failure->trial.test);
    if (options_.fix)
        judgement.fix_search =
            failure != nullptr ? search_for_fix(judgement, program, suite_, options_) : FixSearch{};
    if (!options_.diagnose)
        std::erase_if(judgement.diagnosis,
                      [](const Remark& remark) { return remark.kind != RemarkKind::made_input; });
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

HuntResult Judge::find_failure(Program& program, const std::optional<LastFailure>& last) {
    HuntResult result;
    const auto relapse = [&](const Test& test) {
        result.evidence.add(test);
        Trial trial = trial_of(program, problem_, test);
        result.slowest_ms = trial.run.cpu_ms;
        result.peak_bytes = trial.run.peak_bytes;
        return trial;
    };
    for (const Test& test : earlier_failures_) {
        Trial trial = relapse(test);
        if (trial.verdict == Verdict::accepted) continue;
        options_.on_relapse();
        // A made input is reported only after all the problem's own tests have passed.
        if (!is_made_up(test.origin)) result.failure = std::move(trial);
        break;
    }
    if (last && earlier_failures_.empty()) {
        Trial trial = relapse(last->test);
        if (trial.verdict == last->verdict) result.failure = std::move(trial);
    }
    if (!result.failure) result = hunt(program, suite_, options_);
    if (result.failure && result.evidence.tests() == 1 &&
        result.failure->verdict == Verdict::runtime_error)
        program.check_tools();
    return result;
}

void Judge::reject(Program& program, const Trial& failure, const std::optional<LastFailure>& last,
                   const OnCounterexample& on_counterexample, Judgement& judgement) {
    Diagnosis diagnosis(failure, judgement.evidence.tests(), program, suite_, options_);
    Counterexample shown = diagnosis.counterexample();
    if (last && shown.trial.test.is_shrunk) {
        shown.original_input = last->original_input;
        shown.is_shrunk |= last->original_input.has_value();
    }
    const bool is_doubtful = is_made_up(shown.trial.test.origin);
    judgement.outcome =
        is_doubtful ? Outcome(Doubtful{std::move(shown)}) : Rejected{std::move(shown)};
    if (on_counterexample) on_counterexample(judgement);
    if (options_.explains()) diagnosis.explain(judgement);
    const Trial& trial = judgement.failure()->trial;
    for (Remark& remark : problem_.remarks_on(trial))
        judgement.diagnosis.push_back(std::move(remark));
    if (trial.test.origin == Origin::validator) judgement.diagnosis.push_back(doubt_remark());
}

}  // namespace unstuck::judge
