#include "report/json.hpp"

#include <nlohmann/json.hpp>

#include "report/words.hpp"

namespace unstuck::report {
namespace {

using Json = nlohmann::ordered_json;

Json remarks_json(const std::vector<judge::Remark>& remarks, Language language) {
    Json list = Json::array();
    for (const auto& [id, text, line] : remarks) {
        list.push_back({{"id", id}, {"text", text.in(language)}});
        if (line) list.back()["line"] = *line;
    }
    return list;
}

Json failure_json(const judge::Trial& failure) {
    constexpr std::size_t most_bytes = std::size_t{64} << 10;
    return {{"input", failure.test.input},
            {"expected", std::stoll(failure.test.answer)},
            {"output", failure.run.output.substr(0, most_bytes)},
            {"stderr", failure.run.errors.substr(0, most_bytes)}};
}

}  // namespace

std::string json_line(const judge::Judgement& judgement, Language language) {
    Json object{{"source", judgement.source},
                {"verdict", judgement.verdict ? Json(verdict_key(*judgement.verdict)) : Json()},
                {"tests", judgement.tests},
                {"failure", judgement.failure ? failure_json(judgement.failure->trial) : Json()},
                {"diagnosis", remarks_json(judgement.diagnosis, language)},
                {"warnings", remarks_json(judgement.warnings, language)},
                {"cpu_ms", judgement.slowest_ms},
                {"memory_kib", judgement.peak_bytes / 1024},
                {"time_limit_ms", judgement.limits.cpu_ms},
                {"memory_limit_mib", judgement.limits.memory_bytes / judge::mebibyte}};
    if (!judgement.verdict) object["error"] = judgement.error.in(language);
    if (!judgement.compiler_output.empty()) object["compiler_output"] = judgement.compiler_output;
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace unstuck::report
