#include "cli/problem_summary.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "report/words.hpp"

namespace unstuck::cli {
namespace {

Text names_of(std::span<const problems::Code> codes) {
    std::vector<std::string> names;
    for (const problems::Code& code : codes) names.push_back(problems::Path(code.name).filename());
    return names.empty() ? Text{"none", "없음"} : verbatim(joined(names, ", "));
}

}  // namespace

Text problem_summary(const problems::Bundle& bundle) {
    const judge::ProblemInfo& info = bundle.info;
    const auto samples =
        std::ranges::count(bundle.tests, judge::Origin::sample, &problems::StoredTest::origin);
    Text summary = info.title.empty()
                       ? verbatim(printable(info.name) + "\n")
                       : say("{0} ({1})\n", "{0} ({1})\n", info.title, printable(info.name));
    if (!bundle.link.empty()) summary = summary + verbatim(bundle.link + "\n");
    const Text time = bundle.derived_limit ? say("{0:g} times the slowest reference's time",
                                                 "가장 느린 정답 코드 실행 시간의 {0:g}배",
                                                 bundle.derived_limit->factor)
                                           : say("{0:g} s", "{0:g}초", info.time_limit_seconds);
    summary =
        summary +
        say("Limits: {0}, {1} MB\nSamples: {2}\nOther tests: {3}\nReferences: "
            "{4}\nGenerators: {5}\nValidator: {6}\nChecker: {7}\n",
            "제한: {0}, {1} MB\n예제: {2}개\n그 밖의 테스트: {3}개\n정답 코드: "
            "{4}\ngenerator: {5}\nvalidator: {6}\nchecker: {7}\n",
            time, info.memory_limit_mib, samples, std::ssize(bundle.tests) - samples,
            names_of(bundle.references), names_of(bundle.generators), names_of(bundle.validators),
            names_of({bundle.checker ? &*bundle.checker : nullptr, bundle.checker ? 1U : 0U}));
    if (const auto obstacle = problems::obstacle_of(bundle))
        summary =
            summary + say("It cannot be judged: {0}.\n", "채점할 수 없습니다: {0}.\n", *obstacle);
    int number = 0;
    for (const problems::StoredTest& test : bundle.tests) {
        if (test.origin != judge::Origin::sample || !test.answer) continue;
        constexpr std::size_t most_lines = 200;
        const std::string label = samples > 1 ? formatted(" {}", ++number) : "";
        summary = summary + say("\nExample input{2}\n{0}\nExample output{2}\n{1}",
                                "\n예제 입력{2}\n{0}\n예제 출력{2}\n{1}",
                                report::excerpt(test.input, most_lines),
                                report::excerpt(*test.answer, most_lines), label);
    }
    return summary;
}

}  // namespace unstuck::cli
