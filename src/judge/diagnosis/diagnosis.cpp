#include "judge/diagnosis/diagnosis.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "judge/diagnosis/explanations.hpp"
#include "judge/diagnosis/mistakes.hpp"
#include "judge/diagnosis/slowness.hpp"
#include "judge/diagnosis/symptoms.hpp"
#include "judge/hunt.hpp"
#include "judge/shrink.hpp"

namespace unstuck::judge {

Diagnosis::Diagnosis(const Trial& failure, std::int64_t tests_run, Program& program,
                     TestSuite& suite, const Options& options)
    : program_(program),
      last_line_(program),
      suite_(suite),
      problem_(suite.problem()),
      options_(options),
      trial_(failure) {
    if (!options.only_case && !is_made_up(failure.test.origin)) look_behind(tests_run);
    first_input_ = trial_.test.input;
    if (options.only_case) return;
    if (trial_.verdict != Verdict::time_limit) {
        trial_ = shrunk(trial_, examined(), problem_, options);
        if (options.explains()) name_mistakes();
    } else if (options.explains() && trial_.run.ending != Ending::asleep) {
        options.on_progress({"finding where the time goes", "느린 곳 찾는 중"}, 0, 0);
        const std::optional<Endless> endless =
            find_endless_input(trial_, tests_run > 1, program, problem_, options);
        is_endless_ = endless.has_value();
        if (endless)
            std::tie(trial_, remarks_) = std::pair(endless->smallest, std::vector{endless->remark});
    }
}

// Debugging text or a time-out may hide a wrong answer, which is the better lesson.
void Diagnosis::look_behind(std::int64_t tests_run) {
    if (problem_.info().answer_form == AnswerForm::one_integer && has_extra_lines(trial_)) {
        const std::optional<Trial> hidden = hunt(last_line_, suite_, options_).failure;
        is_chatty_ = hidden && hidden->verdict != Verdict::time_limit;
        if (!is_chatty_) return;
        trial_ = *hidden;
        hider_ = extra_output_remark();
        hider_->text =
            hider_->text + Text{" Its last line is wrong too.", " 마지막 줄의 답도 틀렸습니다."};
    } else if (trial_.verdict == Verdict::time_limit) {
        const std::optional<Trial> hidden =
            hunt_past_time_out(program_, suite_, tests_run, options_);
        if (!hidden) return;
        hider_ = {"also-too-slow", say("It also runs out of time on another input: {0}.",
                                       "다른 입력({0})에서는 시간 초과도 납니다.",
                                       problem_.describe(trial_.test.input))};
        trial_ = *hidden;
    }
}

// On the way it may meet a shorter failure, so this comes before the input is shown.
void Diagnosis::name_mistakes() {
    const std::optional<Match> match =
        match_mistakes(trial_, examined(), problem_, suite_.tiny_tests());
    if (!match) return;
    if (match->shortest.test.input != trial_.test.input) {
        const Trial confirmed = trial_of(examined(), problem_, match->shortest.test);
        if (confirmed.verdict == trial_.verdict)
            trial_ = shrunk(confirmed, examined(), problem_, options_);
    }
    for (const Mistake& mistake : match->mistakes) {
        remarks_.push_back({.id = mistake.id,
                            .text = say("It {0}.", "{0}.", mistake.text),
                            .kind = RemarkKind::known_mistake,
                            .remedy = mistake.remedy});
    }
}

Counterexample Diagnosis::counterexample() const {
    const std::string& input = trial_.test.input;
    Counterexample shown{
        trial_, problem_.describe(input),
        !options_.only_case && (trial_.verdict != Verdict::time_limit || is_endless_)};
    if (is_chatty_) shown.trial.run = trial_of(program_, problem_, trial_.test).run;
    if (problem_.info().answer_form != AnswerForm::one_integer) {
        shown.is_shrunk = input != first_input_;
        if (shown.is_shrunk) shown.original_input = first_input_;
        const auto difference =
            first_difference(trial_.run.output, trial_.test.answer, problem_.info().comparison);
        shown.differing_line = difference ? difference->line : 0;
    }
    if (options_.diagnose) shown.illustration = problem_.illustrate(input, options_.with_search);
    return shown;
}

void Diagnosis::add(const std::optional<Remark>& remark) {
    if (remark) remarks_.push_back(*remark);
}

void Diagnosis::explain_time_out() {
    if (!is_endless_) remarks_ = symptoms_of(trial_, program_, problem_.info());
    if (trial_.run.ending == Ending::asleep) return;
    const Profile profile = profile_of(program_, trial_.test.input);
    const std::optional<Remark> idiom = is_endless_ ? std::nullopt : profile.idiom;
    add(idiom);
    std::ranges::copy(profile.remarks, std::back_inserter(remarks_));
    if (is_endless_ || options_.only_case) return;
    const std::optional<Growth> growth = growth_of(program_, problem_);
    if (growth) add(growth->remark);
    // A quicker runtime is poor advice where the method is at fault.
    if (!growth || !growth->is_steeper) add(other_runtime_remark(trial_, program_, problem_));
}

void Diagnosis::explain_other_failure(Counterexample& shown) {
    Program& program = examined();
    const bool is_wrong = trial_.verdict == Verdict::wrong_answer;
    if (!is_wrong && trial_.verdict != Verdict::runtime_error) {
        remarks_ = symptoms_of(trial_, program, problem_.info());
        if (trial_.verdict != Verdict::memory_limit) return;
        for (const Remark& remark : profile_of(program, trial_.test.input).remarks) {
            if (remark.kind == RemarkKind::deep_recursion)
                remarks_.insert(remarks_.begin(), remark);
        }
        return;
    }
    const auto near = is_wrong ? near_match_remark(shown.trial.run.output, trial_.test.answer,
                                                   problem_.info().comparison)
                               : std::nullopt;
    if (near) {
        remarks_ = {*near};
        return;
    }
    const bool is_named = !remarks_.empty();
    std::optional<Remark> fault;
    if (!is_named) {
        const std::optional<Remark> changes = changing_answer(trial_, program, problem_);
        remarks_ = changes ? std::vector{*changes} : symptoms_of(trial_, program, problem_.info());
        add(fault = sanitizer_diagnosis(program, trial_));
        if (changes) return;
    }
    if (!trial_.test.has_answer) return;
    Survey survey(trial_, program, suite_, options_);
    if (!is_named) {
        const std::vector<Remark> causes = causes_in(survey, program_, problem_, fault);
        // What one run shows of a wrong answer is the least that can be said, but a crash's is the
        // most.
        if (is_wrong && fault) std::rotate(remarks_.begin(), remarks_.end() - 1, remarks_.end());
        const bool leads = is_wrong && (!fault || fault->kind == RemarkKind::overflow);
        remarks_.insert(leads      ? remarks_.begin()
                        : is_wrong ? remarks_.begin() + 1
                                   : remarks_.end(),
                        causes.begin(), causes.end());
    }
    if (const Sample* nearest = survey.nearest_passing();
        nearest != nullptr && !is_chatty_ && options_.diagnose)
        shown.nearest_passing = nearest->trial.test;
}

void Diagnosis::explain(Judgement& judgement) {
    Counterexample& shown = *judgement.failure();
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Failure& failure) {
            judgement.warnings.push_back(
                {"no-explanation", say("The search for the cause was cut short: {0}",
                                       "원인을 끝까지 찾지 못했습니다: {0}", failure.message())});
        }
    };
    options_.on_progress({"diagnosing", "원인 찾는 중"}, 0, 0);
    attempt([&] {
        trial_.verdict == Verdict::time_limit ? explain_time_out() : explain_other_failure(shown);
    });
    if (is_chatty_)
        std::erase_if(remarks_,
                      [](const Remark& other) { return other.kind == RemarkKind::extra_output; });
    if (hider_) remarks_.insert(is_chatty_ ? remarks_.begin() : remarks_.end(), *hider_);
    judgement.diagnosis = remarks_;
    if (!options_.trace || !options_.diagnose) return;
    attempt([&] {
        std::variant<Trace, Text> trace = trace_of(program_, shown.trial);
        if (const Text* reason = std::get_if<Text>(&trace)) {
            judgement.warnings.push_back(
                {"no-trace", say("The program cannot be traced: {0}.",
                                 "프로그램을 추적할 수 없습니다: {0}.", *reason)});
        } else {
            judgement.trace = std::get<Trace>(std::move(trace));
        }
    });
}

}  // namespace unstuck::judge
