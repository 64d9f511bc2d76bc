#include "browser/judging.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "browser/playing.hpp"
#include "browser/posing.hpp"
#include "browser/worker_program.hpp"
#include "judge/judge.hpp"
#include "judge/packing.hpp"
#include "report/sections.hpp"
#include "report/words.hpp"

namespace unstuck::browser {
namespace {

using judge::Judgement;

judge::Options page_options() {
    return {.with_search = true, .clock = seconds_now, .on_progress = tell_progress};
}

Json section_json(const report::Section& section) {
    constexpr std::array kinds{"prose", "value", "listing", "warning", "picture"};
    constexpr std::array helps{"verdict", "input", "answer", "mistake", "line", "edit"};
    return {{"kind", kinds.at(static_cast<std::size_t>(section.kind))},
            {"help", helps.at(static_cast<std::size_t>(section.help))},
            {"heading", section.heading},
            {"body", section.scene != nullptr ? player_page(*section.scene, section.heading)
                                              : section.body}};
}

Json report_json(Judgement judgement, bool needs_linux = false) {
    Json remarks = Json::array();
    for (Remark& remark : judgement.diagnosis) {
        // The page links to the lesson, so the words need not name a command.
        remarks.push_back({{"id", remark.id},
                           {"line", remark.line.value_or(0)},
                           {"isInLesson", remark.kind == RemarkKind::known_mistake}});
        if (remark.kind == RemarkKind::known_mistake) remark.kind = RemarkKind::plain;
    }
    Json sections = Json::array();
    for (const report::Section& section : report::sections_of(judgement, false)) {
        if (section.help != report::Help::line) sections.push_back(section_json(section));
    }
    // Only a hint names the line without showing the edit.
    for (const report::Section& section : report::sections_of(judgement, true)) {
        if (section.help == report::Help::line) sections.push_back(section_json(section));
    }
    const judge::FixSearch search = judgement.fix_search.value_or(judge::FixSearch{});
    const std::optional<judge::Verdict> verdict = judgement.verdict();
    return {
        {"verdict", verdict ? Json(report::verdict_key(*verdict)) : Json()},
        {"headline", verdict ? report::headline(judgement) : Text{"No verdict", "판정할 수 없음"}},
        {"sections", sections},
        {"remarks", remarks},
        {"suspects", search.suspects},
        {"mended", search.fix ? Json(search.fix->text) : Json()},

        {"needsLinux", needs_linux},
        {"input", judgement.failure() ? Json(judgement.failure()->trial.test.input) : Json()}};
}

// Why the installed judge might reject a program that has failed no test here; else empty.
Text doubt_about_passing(const Judgement& judgement, const Posed& posed) {
    if (!posed.obstacle().empty()) return posed.obstacle();
    if (judgement.slowest_ms > judgement.limits.cpu_ms) {
        return say(
            "One test took {0:.1f} s of the {1:g} s allowed. A browser is slower than an online "
            "judge, so that may or may not be too slow there.",
            "제한은 {1:g}초인데 {0:.1f}초가 걸린 테스트가 있습니다. 브라우저는 온라인 저지보다 "
            "느려서, 그곳에서도 시간 초과일지는 알 수 없습니다.",
            judgement.slowest_ms / 1000.0, judgement.limits.cpu_ms / 1000.0);
    }
    if (judgement.peak_bytes <= judgement.limits.memory_bytes) return {};
    return say("One test took about {0} MiB of the {1} MiB allowed, as far as a browser can tell.",
               "브라우저에서 어림하기로는 제한 {1} MiB를 넘는 {0} MiB를 쓴 테스트가 있습니다.",
               judgement.peak_bytes / judge::mebibyte,
               judgement.limits.memory_bytes / judge::mebibyte);
}

// A difference between a browser and Linux gives no verdict, either way.
Json page_report(Judgement judgement, const Posed& posed) {
    const bool has_failed = judgement.verdict() && judgement.verdict() != judge::Verdict::accepted;
    const Text doubt = has_failed ? Text{} : doubt_about_passing(judgement, posed);
    if (doubt.empty()) return report_json(std::move(judgement));
    const std::int64_t passed = judgement.evidence.answered();
    const Text answers =
        passed == 0 ? Text{}
                    : say("It gave the right answer on {0}. ", "테스트 {1}개의 답은 맞았습니다. ",
                          counted(passed, "test"), passed);
    judgement.outcome = judge::NoVerdict{answers + doubt};
    std::erase_if(judgement.warnings, [](const Remark& warning) {
        return warning.id == "tests-skipped" || warning.id.starts_with("close-to-");
    });
    return report_json(std::move(judgement), true);
}

Json unless_obstructed(const auto& work) {
    try {
        return work();
    } catch (const BrowserObstacle& obstacle) {
        constexpr std::size_t most_lines = 20;
        Json report = report_json({.source = "", .outcome = judge::NoVerdict{obstacle.why}}, true);
        if (obstacle.complaints.empty()) return report;
        report["sections"].push_back(
            section_json({report::Section::Kind::listing,
                          report::Help::verdict,
                          {},
                          verbatim(report::excerpt(obstacle.complaints, most_lines))}));
        return report;
    }
}

// The last failure goes first, so that the same input is on show until it is mended.
Judgement judged_after_last(Posed& posed, judge::Program& program, const judge::Options& options) {
    judge::Judge judge(posed.problem(), options);
    // The visitor can start on the input while it is being explained.
    const auto show = [&](const Judgement& early) {
        if (!options.fix) tell({{"early", report_json(early)}});
    };
    if (posed.fingerprint().empty()) return judge.judge(program, {}, show);
    const std::string key = posed.fingerprint() + " last failure";
    const std::string kept = posed.store().load(key).value_or("");
    Judgement judgement =
        judge.judge(program, Unpacker{kept}.taken<std::optional<judge::LastFailure>>(), show);
    if (judgement.verdict() != judge::Verdict::compile_error)
        posed.store().save(key, packed_bytes(judge::last_failure_of(judgement)));
    return judgement;
}

// A report shows the output only of a failure, but here it is what was asked for.
Json output_sections(judge::Problem& problem, judge::Program& program, const judge::Test& test) {
    judge::Counterexample shown{judge::trial_of(program, problem, test)};
    shown.illustration = problem.illustrate(test.input, true);
    const Judgement judgement{.source = "", .outcome = judge::Rejected{std::move(shown)}};
    Json sections = Json::array();
    for (const report::Section& section : report::sections_of(judgement, false)) {
        if (section.help == report::Help::answer) sections.push_back(section_json(section));
    }
    return sections;
}

}  // namespace

Json judge_program(const Message& request) {
    return unless_obstructed([&] {
        Posed posed(request);
        const auto program = posed.open_program();
        judge::Options options = page_options();
        options.fix = request.json.value("fix", false);
        return page_report(judged_after_last(posed, *program, options), posed);
    });
}

Json trace_program(const Message& request) {
    Posed posed(request);
    const auto program = posed.open_program();
    const judge::Test test{.input = request.json.at("input"), .answer = {}, .has_answer = false};
    program->build();
    program->habits(test.input);
    // It is known to fail, and need not be waited for again.
    judge::Trial trial{test, judge::run_alone(*program, test.input, {500}),
                       judge::Verdict::wrong_answer};
    if (is_time_out(trial.run)) trial.verdict = judge::Verdict::time_limit;
    const auto trace = judge::trace_of(*program, trial);
    if (const Text* why = std::get_if<Text>(&trace))
        throw Failure(say("It cannot be traced: {0}.", "실행 과정을 볼 수 없습니다: {0}.", *why));
    Json steps = Json::array();
    for (const judge::Step& step : std::get<judge::Trace>(trace).steps)
        steps.push_back(
            {{"line", step.line}, {"skipped", step.skipped_before}, {"values", step.values}});
    return steps;
}

Json run_program(const Message& request) {
    return unless_obstructed([&] {
        Posed posed(request);
        judge::Problem& problem = posed.problem();
        const auto program = posed.open_program();
        judge::Options options = page_options();
        const std::string input = problem.tidied(request.json.at("input").get<std::string>());
        const std::optional<std::string> answer = problem.answer(input);
        const judge::Test test{
            .input = input, .answer = answer.value_or(""), .has_answer = answer.has_value()};
        if (!answer && !program->build()) {
            program->habits(input);
            const Text why{"The right output is not known, so this was only run.",
                           "정답을 알 수 없어 실행만 했습니다."};
            Json report = report_json({.source = "", .outcome = judge::NoVerdict{why}});
            for (const Json& section : output_sections(problem, *program, test))
                report["sections"].push_back(section);
            return report;
        }
        options.only_case = input;
        Json report = page_report(judge::Judge(problem, options).judge(*program), posed);
        if (report["verdict"] == "accepted")
            report["sections"] = output_sections(problem, *program, test);
        return report;
    });
}

}  // namespace unstuck::browser
