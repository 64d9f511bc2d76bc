#include "judge/judge.hpp"

#include "base/format.hpp"
#include "judge/diagnosis/diagnosis.hpp"
#include "judge/diagnosis/symptoms.hpp"
#include "judge/diagnosis/warnings.hpp"
#include "judge/fix/search.hpp"
#include "judge/last_line.hpp"
#include "source/habits.hpp"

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

}  // namespace

std::optional<LastFailure> last_failure_of(const Judgement& judgement) {
    const std::optional<Verdict> verdict = judgement.verdict();
    if (verdict != Verdict::wrong_answer && verdict != Verdict::runtime_error) return std::nullopt;
    LastFailure last{judgement.failure()->trial.test, *verdict,
                     judgement.failure()->original_input};
    last.test.is_shrunk = true;
    return last;
}

Judgement Judge::judge(Program& program, const std::optional<LastFailure>& last) {
    Judgement judgement{
        .source = program.source().name, .problem = problem_.info(), .limits = program.limits()};
    if (auto complaints = build(program)) {
        judgement.diagnosis = compile_error_remarks(program.source(), *complaints);
        judgement.outcome = CompileError{std::move(*complaints)};
        return judgement;
    }
    const std::span<const Test> first_tests = suite_.round(0);
    judgement.warnings = program.habits(first_tests.empty() ? "" : first_tests[0].input);

    const HuntResult result = find_failure(program, last);
    judgement.limits = program.limits();  // a reference's time may have set them since
    judgement.evidence = result.evidence;
    judgement.slowest_ms = result.slowest_ms;
    judgement.peak_bytes = result.peak_bytes;
    if (result.failure) {
        explain_failure(program, *result.failure, judgement);
    } else if (const auto accepted = Accepted::on(result.evidence)) {
        judgement.outcome = *accepted;
    } else {
        judgement.outcome = NoVerdict{shortfall_of(result.evidence, result.caveats)};
        return judgement;
    }
    for (Remark& warning : warnings_after(result, program, problem_, options_))
        judgement.warnings.push_back(std::move(warning));

    Counterexample* failure = judgement.failure();
    if (failure != nullptr && last && failure->trial.test.is_shrunk) {
        failure->original_input = last->original_input;
        failure->is_shrunk |= last->original_input.has_value();
    }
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

void Judge::explain_failure(Program& program, const Trial& failure, Judgement& judgement) {
    // Debugging text or a time-out may hide a wrong answer, which is the better lesson.
    LastLine last_line(program);
    std::optional<Trial> hidden;
    std::optional<Remark> hider;
    const bool may_look = !options_.only_case && !is_made_up(failure.test.origin);
    const bool is_chatty = may_look && problem_.info().answer_form == AnswerForm::one_integer &&
                           has_extra_lines(failure);
    if (is_chatty) {
        hidden = hunt(last_line, suite_, options_).failure;
        if (hidden && hidden->verdict == Verdict::time_limit) hidden.reset();
        hider = extra_output_remark();
    } else if (may_look && failure.verdict == Verdict::time_limit) {
        hidden = hunt_past_time_out(program, suite_, judgement.evidence.tests(), options_);
        hider = {"also-too-slow", say("It also runs out of time on another input: {0}.",
                                      "다른 입력({0})에서는 시간 초과도 납니다.",
                                      problem_.describe(failure.test.input))};
    }

    Diagnosis diagnosis = diagnose(hidden.value_or(failure),
                                   hidden && is_chatty ? last_line : program, suite_, options_);
    if (hidden && is_chatty) {
        diagnosis.counterexample.trial.run =
            trial_of(program, problem_, diagnosis.counterexample.trial.test).run;
        hider->text =
            hider->text + Text{" Its last line is wrong too.", " 마지막 줄의 답도 틀렸습니다."};
    }
    if (hidden) {
        std::erase_if(diagnosis.remarks, [&](const Remark& other) {
            return other.kind == RemarkKind::extra_output && is_chatty;
        });
        diagnosis.remarks.insert(is_chatty ? diagnosis.remarks.begin() : diagnosis.remarks.end(),
                                 *hider);
    }

    const Trial& shown = diagnosis.counterexample.trial;
    if (shown.verdict == Verdict::wrong_answer) {
        if (auto near =
                near_match_remark(shown.run.output, shown.test.answer, problem_.info().comparison))
            diagnosis.remarks = {*near};
    }
    for (Remark& remark : problem_.remarks_on(shown))
        diagnosis.remarks.push_back(std::move(remark));
    if (is_made_up(shown.test.origin)) {
        if (shown.test.origin == Origin::validator) diagnosis.remarks.push_back(doubt_remark());
        judgement.outcome = Doubtful{std::move(diagnosis.counterexample)};
    } else {
        judgement.outcome = Rejected{std::move(diagnosis.counterexample)};
    }
    judgement.diagnosis = std::move(diagnosis.remarks);
}

}  // namespace unstuck::judge
