#include "browser/judging.hpp"

#include <array>
#include <chrono>
#include <utility>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "browser/own_problem.hpp"
#include "browser/playing.hpp"
#include "judge/judge.hpp"
#include "problems/built_in.hpp"
#include "puzzles/list.hpp"
#include "report/sections.hpp"
#include "report/words.hpp"

namespace unstuck::browser {
namespace {

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

judge::Options page_options() {
    judge::Options options{.with_search = true, .clock = seconds_now};
    options.on_progress = [told = Text{}, next = 0.0](const Text& stage, std::size_t done,
                                                      std::size_t total) mutable {
        if (stage.english == told.english && seconds_now() < next) return;
        told = stage;
        next = seconds_now() + 0.1;
        tell({{"progress", {{"stage", stage}, {"done", done}, {"total", total}}}});
    };
    return options;
}

std::unique_ptr<judge::Problem> problem_of(const Json& request, const judge::Options& options) {
    const Json& problem = request.at("problem");
    if (problem.is_object()) return std::make_unique<OwnProblem>(problem, options);
    return std::make_unique<problems::BuiltIn>(find_puzzle(problem.get<std::string>()));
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

Json report_json(judge::Judgement judgement) {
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
    return {{"verdict", report::verdict_key(*judgement.verdict)},
            {"headline", report::headline(judgement)},
            {"sections", sections},
            {"remarks", remarks},
            {"suspects", search.suspects},
            {"mended", search.fix ? Json(search.fix->text) : Json()},
            {"input", judgement.failure ? Json(judgement.failure->trial.test.input) : Json()}};
}

Json judged(WorkerProgram& program, judge::Problem& problem, const judge::Options& options) {
    judge::Judgement judgement = judge::Judge(problem, options).judge(program);
    if (judgement.tests == 0 && !program.obstacle().empty()) throw Failure(program.obstacle());
    if (!program.obstacle().empty()) judgement.warnings.push_back({"obstacle", program.obstacle()});
    if (judgement.verdict == judge::Verdict::accepted) {
        judgement.warnings.push_back(
            {"limits-are-advice",
             {"Time and memory in a browser differ from an online judge's, so take them as advice.",
              "브라우저에서 잰 시간과 메모리는 온라인 저지와 다르니 참고만 하세요."}});
    }
    if (judgement.verdict == judge::Verdict::compile_error && program.is_compiled()) {
        judgement.warnings.push_back(
            {"another-compiler",
             {"The browser compiles with Clang, which refuses a few things that GCC accepts.",
              "브라우저는 Clang으로 컴파일하므로, GCC에서는 되는 코드가 드물게 거부됩니다."}});
    }
    return report_json(std::move(judgement));
}

}  // namespace

Json judge_program(const Json& request) {
    judge::Options options = page_options();
    options.fix = request.value("fix", false);
    const std::unique_ptr<judge::Problem> problem = problem_of(request, options);
    WorkerProgram program(request.at("program"), problem->info());
    return judged(program, *problem, options);
}

Json run_program(const Json& request) {
    judge::Options options = page_options();
    const std::unique_ptr<judge::Problem> problem = problem_of(request, options);
    WorkerProgram program(request.at("program"), problem->info());
    options.only_case = problem->tidied(request.at("input").get<std::string>());
    Json reply = judged(program, *problem, options);
    if (reply["verdict"] != "accepted") return reply;

    // A report shows the output only of a failure, but here it is what was asked for.
    const judge::Test test{*options.only_case, *problem->answer(*options.only_case)};
    const judge::Run run = program.run_once(test.input, judge::with_overtime(program.limits()));
    judge::Judgement shown{.source = "", .verdict = judge::Verdict::wrong_answer};
    shown.failure = {.trial = {test, run, judge::Verdict::accepted},
                     .illustration = problem->illustrate(test.input, true)};
    reply["sections"] = Json::array();
    for (const report::Section& section : report::sections_of(shown, false)) {
        if (section.help == report::Help::answer)
            reply["sections"].push_back(section_json(section));
    }
    return reply;
}

}  // namespace unstuck::browser
