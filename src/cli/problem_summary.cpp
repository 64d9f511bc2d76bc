#include "cli/problem_summary.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "report/words.hpp"
#include "system/files.hpp"

namespace unstuck::cli {
namespace {

Text names_of(const std::vector<problems::Path>& paths) {
    std::vector<std::string> names;
    for (const problems::Path& path : paths) {
        if (!path.empty()) names.push_back(printable(path.filename().string()));
    }
    return names.empty() ? Text{"none", "없음"} : verbatim(joined(names, ", "));
}

}  // namespace

Text problem_summary(const problems::ProblemFiles& files) {
    const judge::ProblemInfo& info = files.info;
    const auto samples =
        std::ranges::count(files.tests, judge::Origin::sample, &problems::FixedTest::origin);
    Text summary = info.title.empty()
                       ? verbatim(printable(info.name) + "\n")
                       : say("{0} ({1})\n", "{0} ({1})\n", info.title, printable(info.name));
    if (!files.link.empty()) summary = summary + verbatim(files.link + "\n");
    const bool is_measured = !files.has_time_limit && files.layout == problems::Layout::kattis &&
                             !files.references.empty();
    const Text time = is_measured
                          ? Text{"five times the reference's time", "정답 코드 실행 시간의 5배"}
                          : say("{0:g} s", "{0:g}초", info.time_limit_seconds);
    summary = summary + say("Limits: {0}, {1} MB\nSamples: {2}\nOther tests: {3}\nReferences: "
                            "{4}\nGenerators: {5}\nValidator: {6}\nChecker: {7}\n",
                            "제한: {0}, {1} MB\n예제: {2}개\n그 밖의 테스트: {3}개\n정답 코드: "
                            "{4}\ngenerator: {5}\nvalidator: {6}\nchecker: {7}\n",
                            time, info.memory_limit_mib, samples, std::ssize(files.tests) - samples,
                            names_of(files.references), names_of(files.generators),
                            names_of(files.validators), names_of({files.checker}));
    if (files.refusal)
        summary = summary +
                  say("It cannot be judged: {0}.\n", "채점할 수 없습니다: {0}.\n", *files.refusal);
    const auto sample =
        std::ranges::find(files.tests, judge::Origin::sample, &problems::FixedTest::origin);
    if (sample == files.tests.end() || sample->answer.empty()) return summary;
    constexpr std::size_t most_lines = 16;
    return summary + say("\nExample input\n{0}\nExample output\n{1}",
                         "\n예제 입력\n{0}\n예제 출력\n{1}",
                         report::excerpt(read_file(sample->input), most_lines),
                         report::excerpt(read_file(sample->answer), most_lines));
}

}  // namespace unstuck::cli
