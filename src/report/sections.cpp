#include "report/sections.hpp"

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"
#include "judge/diagnosis/symptoms.hpp"
#include "report/function_sections.hpp"
#include "report/numbered_cases.hpp"
#include "report/trace_view.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

using Kind = Section::Kind;
using Sections = std::vector<Section>;

constexpr std::size_t most_shown_lines = 8;

// From a little before `line`, so that a difference far down is in sight.
Section excerpt_section(const Text& heading, std::string_view text, std::int64_t line,
                        const Text& tail = {}) {
    if (trimmed(text).empty()) return {Kind::value, Help::answer, heading, {"nothing", "없음"}};
    if (trimmed(text).find('\n') == text.npos) {
        return {Kind::value, Help::answer, heading,
                verbatim(std::string(trimmed(excerpt(trimmed(text), 1)))) + tail};
    }
    const std::int64_t skipped = line > static_cast<std::int64_t>(most_shown_lines) ? line - 3 : 0;
    for (std::int64_t passed = 0; passed < skipped; ++passed) take_line(text);
    const Text from =
        skipped > 0 ? say(", from line {0}", "({0}번째 줄부터)", skipped + 1) : Text{};
    return {Kind::listing, Help::answer, heading + from, verbatim(excerpt(text, most_shown_lines))};
}

void add_input(Sections& sections, const judge::Counterexample& failure) {
    const judge::Test& test = failure.trial.test;
    if (judge::fits_on_screen(test.input)) {
        sections.push_back({Kind::listing,
                            Help::input,
                            {"Failing input", "반례"},
                            verbatim(excerpt(test.input, test.input.size()))});
    } else {
        sections.push_back(
            {Kind::value,
             Help::input,
             {"Failing input, too long to print", "반례(너무 길어 출력하지 않습니다)"},
             say("{0}.", "{0}", failure.description),
             test.input});
        if (failure.is_shrunk) {
            sections.push_back(
                {Kind::prose,
                 Help::input,
                 {},
                 {"Shrinking stopped here: the trouble may start at about this size.",
                  "더 줄이지 못했습니다. 이 정도 크기부터 문제가 생기는 것으로 보입니다."}});
        }
    }
    if (!failure.is_shrunk && !test.purpose.empty()) {
        sections.push_back(
            {Kind::value, Help::answer, {"Chosen for", "이 테스트의 특징"}, test.purpose});
    }
}

void add_answers(Sections& sections, const judge::Counterexample& failure) {
    const auto& [test, run, verdict] = failure.trial;
    // More lines than a short answer has are mostly debugging text, which was written to be read.
    const bool is_debugging = judge::has_extra_lines(failure.trial) &&
                              lines_of(test.answer).size() <= most_shown_lines &&
                              judge::fits_on_screen(test.input);
    sections.push_back(is_debugging ? Section{Kind::listing,
                                              Help::answer,
                                              {"Your output", "출력"},
                                              verbatim(debugging_excerpt(run.output))}
                                    : excerpt_section({"Your output", "출력"}, run.output,
                                                      failure.differing_line));
    if (!trimmed(run.errors).empty()) {
        sections.push_back({Kind::listing, Help::answer, verbatim("stderr"),
                            verbatim(debugging_excerpt(trimmed(run.errors)))});
    }
    if (!test.has_answer) return;
    const auto& illustration = failure.illustration;
    sections.push_back(excerpt_section({"Right answer", "정답"}, test.answer,
                                       failure.differing_line,
                                       illustration ? illustration->moves : Text{}));
    if (!illustration) return;
    sections.push_back({.kind = Kind::picture,
                        .help = Help::answer,
                        .heading = {"The right play", "올바른 풀이"},
                        .scene = &illustration->scene,
                        .is_large = !judge::fits_on_screen(test.input)});
}

// Returns whether the output is in that form.
bool add_numbered_case(Sections& sections, const judge::Counterexample& failure) {
    const auto& [test, run, verdict] = failure.trial;
    const auto found = verdict == judge::Verdict::wrong_answer
                           ? first_failing_case(test.input, run.output, test.answer)
                           : std::nullopt;
    if (!found) return false;
    const Text heading =
        say("Failing case: #{0} of {1} in {2}", "틀린 케이스: {2}의 {1}개 중 #{0}", found->number,
            found->count, test.purpose.empty() ? Text{"the input", "입력"} : test.purpose);
    constexpr std::size_t most_case_lines = 60;
    if (found->input) {
        sections.push_back({Kind::listing, Help::input, heading,
                            verbatim(excerpt(*found->input, most_case_lines))});
    } else {
        sections.push_back({Kind::prose,
                            Help::input,
                            {},
                            heading + Text{". Its lines could not be told from the other cases'.",
                                           ". 이 케이스의 입력만 따로 잘라 내지는 못했습니다."}});
    }
    sections.push_back(excerpt_section({"Your output", "출력"}, found->output, 0));
    sections.push_back(excerpt_section({"Right answer", "정답"}, found->answer, 0));
    return true;
}

void add_failure(Sections& sections, const judge::Counterexample& failure,
                 const judge::ProblemInfo& problem) {
    const auto add = [&](const Sections& more) {
        sections.insert(sections.end(), more.begin(), more.end());
    };
    if (add_numbered_case(sections, failure)) return;
    const bool has_names = problem.function && judge::fits_on_screen(failure.trial.test.input);
    has_names ? add(argument_sections(failure, *problem.function)) : add_input(sections, failure);
    problem.function ? add(return_sections(failure, *problem.function))
                     : add_answers(sections, failure);
}

void add_diagnosis(Sections& sections, const judge::Judgement& judgement) {
    for (const Remark& remark : judgement.diagnosis) {
        const bool gives_nothing_away =
            !judgement.failure() || remark.kind == RemarkKind::made_input;
        sections.push_back(
            {Kind::prose, gives_nothing_away ? Help::verdict : Help::mistake, {}, remark.text});
        if (remark.kind != RemarkKind::known_mistake) continue;
        sections.back().body =
            remark.text + say(" See \"{1}\" in `unstuck show {0} --lesson`.",
                              " `unstuck show {0} --lesson`의 \"{1}\" 항목을 보세요.",
                              judgement.problem.name, remark.id);
    }
}

void add_nearest_passing(Sections& sections, const judge::Test& test,
                         const judge::ProblemInfo& problem) {
    const std::string_view answer = trimmed(test.answer);
    const bool is_short = answer.size() <= 40 && answer.find('\n') == answer.npos;
    sections.push_back({Kind::listing, Help::mistake,
                        Text{"It passes this nearby input", "가까운 입력 중 맞는 것"} +
                            (is_short ? say(", with {0}", "(답: {0})", printable(answer)) : Text{}),
                        verbatim(problem.function ? named_arguments(test.input, *problem.function)
                                                  : excerpt(test.input, test.input.size()))});
}

void add_fix(Sections& sections, const judge::Judgement& judgement, bool hint) {
    const judge::FixSearch& search = *judgement.fix_search;
    if (!search.fix) {
        const Text tried = search.edits_tried == 0
                               ? Text{"No edit was tried for this kind of failure or program.",
                                      "이런 종류의 실패나 프로그램은 고쳐 보지 않습니다."}
                               : say("None of the {0} small edits tried{1} mends it.",
                                     "작은 수정 {0}가지를 해 봤지만{1} 고치지 못했습니다.",
                                     with_commas(search.edits_tried),
                                     search.was_cut_short
                                         ? Text{" before the search stopped", " 주어진 시간 안에는"}
                                         : Text{});
        const Text found = search.suspects.empty() ? Text{"No suspect line was found.",
                                                          "의심스러운 줄은 찾지 못했습니다."}
                                                   : suspects_sentence(search.suspects);
        sections.push_back({Kind::prose, Help::line, {}, tried + verbatim(" ") + found});
        return;
    }
    const judge::Fix& fix = *search.fix;
    const std::string place = formatted("{}:{}", printable(judgement.source), fix.line);
    const Text outcome =
        fix.is_too_slow  ? say("it gives right answers on {0} tests, but is too slow for the next",
                               "테스트 {0}개의 답은 맞지만 그다음 테스트에서 시간 초과가 납니다",
                               with_commas(fix.tests))
        : fix.tests == 1 ? Text{"it passes the only test", "하나뿐인 테스트를 통과합니다"}
                         : say("it passes all {0} tests", "테스트 {0}개를 모두 통과합니다",
                               with_commas(fix.tests));
    if (hint) {
        sections.push_back({Kind::prose,
                            Help::line,
                            {},
                            say("{0}: with a small change here {1}.",
                                "{0}: 이 줄을 조금 고치면 {1}.", place, outcome)});
        return;
    }
    constexpr std::size_t most_changed_lines = 24;
    sections.push_back({Kind::listing, Help::edit,
                        say("{0}: with this change {1}", "{0}: 이렇게 고치면 {1}", place, outcome),
                        verbatim(excerpt(fix.shown, most_changed_lines))});
    if (!fix.apply.empty())
        sections.push_back(
            {Kind::listing, Help::edit, {"To apply it", "그대로 적용하려면"}, fix.apply});
}

void add_commands(Sections& sections, const judge::Counterexample& failure) {
    if (!failure.rerun.empty())
        sections.push_back({Kind::listing,
                            Help::verdict,
                            {"To rerun this case", "이 반례만 다시 채점하려면"},
                            failure.rerun});
    if (!failure.rerun_original.empty()) {
        sections.push_back(
            {Kind::listing,
             Help::verdict,
             {"It was shrunk by the validator's rules. For the input as first found",
              "validator의 규칙에 맞춰 줄인 입력입니다. 줄이기 전의 입력으로 채점하려면"},
             failure.rerun_original});
    }
    if (!failure.fix_offer.empty())
        sections.push_back({Kind::prose, Help::verdict, {}, failure.fix_offer});
}

}  // namespace

std::vector<Section> sections_of(const judge::Judgement& judgement, bool hint) {
    Sections sections;
    if (!judgement.verdict())
        sections.push_back({Kind::prose, Help::verdict, {}, judgement.error()});
    if (judgement.verdict() == judge::Verdict::accepted) {
        sections.push_back({Kind::prose, Help::verdict, {}, evidence_line(judgement.evidence)});
        sections.push_back({Kind::prose, Help::verdict, {}, usage_line(judgement)});
    }
    if (!judgement.compiler_output().empty()) {
        constexpr std::size_t most_compiler_lines = 20;
        sections.push_back({Kind::listing,
                            Help::verdict,
                            {},
                            verbatim(excerpt(judgement.compiler_output(), most_compiler_lines))});
    }
    if (judgement.failure()) add_failure(sections, *judgement.failure(), judgement.problem);
    add_diagnosis(sections, judgement);
    if (judgement.failure() && judgement.failure()->nearest_passing)
        add_nearest_passing(sections, *judgement.failure()->nearest_passing, judgement.problem);
    if (judgement.trace) {
        sections.push_back({.kind = Kind::listing,
                            .help = Help::mistake,
                            .heading = {"Its steps on the failing input", "반례에서의 실행 과정"},
                            .body = trace_text(*judgement.trace),
                            .trace = &*judgement.trace});
    }
    if (hint) std::erase_if(sections, [](const Section& part) { return part.help > Help::input; });
    if (judgement.failure() && judgement.fix_search) add_fix(sections, judgement, hint);
    for (const Remark& warning : judgement.warnings) {
        sections.push_back({Kind::warning, Help::verdict, {"Warning", "주의"}, warning.text});
    }
    if (judgement.failure()) add_commands(sections, *judgement.failure());
    return sections;
}

}  // namespace unstuck::report
