// The .prob files in which the editor extension CPH keeps a problem's samples and limits.
#include <nlohmann/json.hpp>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "problems/disk/loading.hpp"

namespace unstuck::problems {

Bundle load_cph_file(const Path& file) {
    Bundle bundle;
    const auto as_lines = [](const nlohmann::json& value) {
        std::string text = replaced(value.get<std::string>(), "\r\n", "\n");
        return text.empty() || text.ends_with('\n') ? text : text + '\n';
    };
    try {
        const auto saved = nlohmann::json::parse(text_of(file));
        bundle.info.name = printable(saved.value("name", ""));
        bundle.link = printable(saved.value("url", ""));
        if (const double ms = saved.value("timeLimit", 0.0); ms > 0 && ms <= 1e9)
            bundle.info.time_limit_seconds = ms / 1000;
        if (const double mib = saved.value("memoryLimit", 0.0); mib >= 1 && mib <= 1e6)
            bundle.info.memory_limit_mib = std::llround(mib);
        if (saved.value("interactive", false))
            bundle.refusal = {"it is interactive", "인터랙티브 문제입니다"};
        for (const auto& test : saved.at("tests")) {
            StoredTest& stored =
                bundle.tests.emplace_back(StoredTest{formatted("test {}", bundle.tests.size() + 1),
                                                     as_lines(test.at("input")),
                                                     {},
                                                     judge::Origin::sample});
            // A test that the user has typed in may have no answer yet.
            if (const std::string answer = as_lines(test.at("output")); !trimmed(answer).empty())
                stored.answer = answer;
        }
    } catch (const nlohmann::json::exception& error) {
        const std::string_view cause = error.what();
        throw Failure(say("{0}: cannot read this as a file of CPH: {1}",
                          "{0}: CPH 파일로 읽을 수 없습니다: {1}", printable(file.string()),
                          printable(cause.substr(cause.find("] ") + 2), 200)));
    }
    return bundle;
}

}  // namespace unstuck::problems
