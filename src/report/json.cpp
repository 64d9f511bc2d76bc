#include "report/json.hpp"

#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

using Json = nlohmann::ordered_json;

Json remarks_json(const std::vector<Remark>& remarks, Language language) {
    Json list = Json::array();
    for (const Remark& remark : remarks) {
        list.push_back({{"id", remark.id}, {"text", remark.text.in(language)}});
        if (remark.line) list.back()["line"] = *remark.line;
    }
    return list;
}

Json failure_json(const judge::Counterexample& failure, const judge::ProblemInfo& problem) {
    constexpr std::size_t most_bytes = std::size_t{64} << 10;
    const auto& [test, run, verdict] = failure.trial;
    Json object{{"input", test.input},
                {"expected", problem.answer_form == judge::AnswerForm::one_integer
                                 ? Json(std::stoll(test.answer))
                                 : Json()},
                {"expected_output", test.has_answer ? Json(test.answer) : Json()},
                {"output", run.output.substr(0, most_bytes)},
                {"stderr", run.errors.substr(0, most_bytes)},
                {"origin", origin_key(test.origin)},
                {"verdict", verdict_key(verdict)}};
    if (problem.function) {
        object["parameters"] = problem.function->parameters;
        object["printed"] = run.printed.substr(0, most_bytes);
    }
    if (failure.nearest_passing) object["nearest_passing_input"] = failure.nearest_passing->input;
    if (failure.original_input) object["original_input"] = *failure.original_input;
    return object;
}

Json evidence_json(const judge::Evidence& evidence) {
    Json by_origin = Json::object();
    for (const auto& [origin, count] : evidence.by_origin)
        by_origin[std::string(origin_key(origin))] = count;
    return {{"by_origin", by_origin},
            {"without_answer", evidence.without_answer},
            {"dropped", evidence.dropped()},
            {"largest_input_bytes", evidence.largest_input_bytes}};
}

Json trace_json(const judge::Trace& trace) {
    Json steps = Json::array();
    for (const judge::Step& step : trace.steps) {
        Json values = Json::object();
        for (const auto& [name, value] : step.values) values[name] = value;
        steps.push_back({{"line", step.line}, {"values", values}});
        if (step.skipped_before > 0) steps.back()["skipped_before"] = step.skipped_before;
    }
    return steps;
}

Json fix_json(const judge::Fix& fix, bool hint) {
    std::string storage;
    return {{"line", fix.line},
            {"patch", hint ? Json() : Json(as_utf8(fix.patch, storage))},
            {"tests", fix.tests},
            {"too_slow", fix.is_too_slow}};
}

}  // namespace

std::string json_line(const judge::Judgement& judgement, Language language, bool hint) {
    Json object{
        {"source", judgement.source},
        {"problem", judgement.problem.name.empty() ? Json() : Json(judgement.problem.name)},
        {"verdict", judgement.verdict() ? Json(verdict_key(*judgement.verdict())) : Json()},
        {"tests", judgement.evidence.tests()},
        {"failure",
         judgement.failure() ? failure_json(*judgement.failure(), judgement.problem) : Json()},
        {"diagnosis", remarks_json(judgement.diagnosis, language)},
        {"warnings", remarks_json(judgement.warnings, language)},
        {"cpu_ms", judgement.slowest_ms},
        {"memory_kib", judgement.peak_bytes / 1024},
        {"time_limit_ms", judgement.limits.cpu_ms},
        {"memory_limit_mib", judgement.limits.memory_bytes / judge::mebibyte},
        {"evidence", evidence_json(judgement.evidence)}};
    if (!judgement.folder.empty()) {
        object["folder"] = judgement.folder;
        object["member"] = judgement.member.empty() ? Json() : Json(judgement.member);
    }
    if (judgement.trace) object["trace"] = trace_json(*judgement.trace);
    if (const auto& search = judgement.fix_search) {
        object["suspects"] = search->suspects;
        object["fix"] = search->fix ? fix_json(*search->fix, hint) : Json();
    }
    if (!judgement.verdict()) object["error"] = judgement.error().in(language);
    if (!judgement.compiler_output().empty())
        object["compiler_output"] = judgement.compiler_output();
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace unstuck::report
