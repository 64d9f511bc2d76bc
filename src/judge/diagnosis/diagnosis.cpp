#include "judge/diagnosis/diagnosis.hpp"

#include "base/format.hpp"
#include "judge/diagnosis/mistakes.hpp"
#include "judge/diagnosis/slowness.hpp"
#include "judge/diagnosis/symptoms.hpp"
#include "judge/shrink.hpp"

namespace unstuck::judge {
namespace {

// Works on the two members of a Diagnosis, one kind of failure a function.
struct Examination {
    Program& program;
    TestSuite& suite;
    Problem& problem;
    const Options& options;
    Trial trial;
    std::vector<Remark> remarks{};

    [[nodiscard]] bool explains() const { return options.diagnose || options.fix; }

    void add(const std::optional<Remark>& remark) {
        if (remark) remarks.push_back(*remark);
    }
    void add(const std::vector<Remark>& more) {
        remarks.insert(remarks.end(), more.begin(), more.end());
    }

    // Returns whether it never ends.
    bool examine_time_out() {
        add(symptoms_of(trial, program, problem.info()));
        if (trial.run.ending == Ending::asleep || !explains()) return false;
        options.on_progress({"finding where the time goes", "느린 곳 찾는 중"}, 0, 0);
        const double deadline = options.clock() + 6;
        const std::optional<Endless> endless = find_endless_input(trial, program, problem, options);
        if (endless) {
            trial = endless->smallest;
            remarks = {endless->remark};
        }
        add(profile_remarks(program, trial.test.input));
        if (endless || options.only_case) return endless.has_value();
        if (options.clock() < deadline) add(growth_remark(program, problem));
        if (options.clock() < deadline) add(other_runtime_remark(trial, program, problem));
        return false;
    }

    void examine_other_failure() {
        if (!options.only_case) trial = shrunk(trial, program, problem, options);
        options.on_progress({"diagnosing", "원인 찾는 중"}, 0, 0);
        const std::optional<Remark> changes = changing_answer(trial, program, problem);
        if (!changes && !options.only_case && name_mistakes()) return;
        if (!explains()) return;
        add(changes ? std::vector{*changes} : symptoms_of(trial, program, problem.info()));
        if (trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::runtime_error)
            add(sanitizer_diagnosis(program, trial));
        if (trial.verdict != Verdict::memory_limit) return;
        for (const Remark& remark : profile_remarks(program, trial.test.input)) {
            if (remark.kind == RemarkKind::deep_recursion) remarks.insert(remarks.begin(), remark);
        }
    }

    bool name_mistakes() {
        const std::optional<Match> match =
            match_mistakes(trial, program, problem, suite.tiny_tests());
        if (!match) return false;
        if (match->shortest.test.input != trial.test.input) {
            const Trial confirmed = trial_of(program, problem, match->shortest.test);
            if (confirmed.verdict == trial.verdict)
                trial = shrunk(confirmed, program, problem, options);
        }
        for (const Mistake& mistake : match->mistakes) {
            remarks.push_back({.id = mistake.id,
                               .text = say("It {0}.", "{0}.", mistake.text),
                               .kind = RemarkKind::known_mistake,
                               .remedy = mistake.remedy});
        }
        return true;
    }
};

}  // namespace

Diagnosis diagnose(const Trial& failure, Program& program, TestSuite& suite,
                   const Options& options) {
    Problem& problem = suite.problem();
    Examination examination{program, suite, problem, options, failure};
    bool is_shrunk = !options.only_case;
    if (failure.verdict == Verdict::time_limit) {
        is_shrunk = examination.examine_time_out();
    } else {
        examination.examine_other_failure();
    }
    const std::string& input = examination.trial.test.input;
    Counterexample counterexample{examination.trial, problem.describe(input), is_shrunk};
    if (problem.info().answer_form != AnswerForm::one_integer) {
        counterexample.is_shrunk = input != failure.test.input;
        if (counterexample.is_shrunk) counterexample.original_input = failure.test.input;
        const auto difference = first_difference(
            examination.trial.run.output, examination.trial.test.answer, problem.info().comparison);
        counterexample.differing_line = difference ? difference->line : 0;
    }
    if (options.diagnose)
        counterexample.illustration = problem.illustrate(input, options.with_search);
    return {std::move(counterexample), std::move(examination.remarks)};
}

}  // namespace unstuck::judge
