#include "report/trace_view.hpp"

#include <algorithm>
#include <map>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "explain/markup.hpp"
#include "kit/assets.hpp"

namespace unstuck::report {
namespace {

using judge::Step;

// Keeps the first `first` visits of each line, and its last one.
std::vector<Step> folded(const std::vector<Step>& steps, int first) {
    std::map<int, int> visits_left;
    for (const Step& step : steps) ++visits_left[step.line];
    std::map<int, int> visits;
    std::vector<Step> kept;
    std::int64_t skipped = 0;
    for (const Step& step : steps) {
        const bool is_last = --visits_left[step.line] == 0;
        skipped += step.skipped_before;
        if (++visits[step.line] <= first || is_last) {
            kept.emplace_back(step).skipped_before = std::exchange(skipped, 0);
        } else {
            ++skipped;
        }
    }
    return kept;
}

std::string values_text(const Step& step) {
    std::vector<std::string> parts;
    parts.reserve(step.values.size());
    for (const auto& [name, value] : step.values)
        parts.push_back(formatted("{} = {}", name, value));
    return joined(parts, ", ");
}

Text gap_text(const Step& step) {
    return say("... {0} left out", "... {1}단계 생략", counted(step.skipped_before, "step"),
               step.skipped_before);
}

}  // namespace

Text trace_text(const judge::Trace& trace) {
    constexpr std::size_t enough_steps = 80;
    constexpr int code_columns = 40;
    std::vector<Step> steps = trace.steps;
    for (int first = 16; first > 0 && steps.size() > enough_steps; first /= 2)
        steps = folded(trace.steps, first);
    const std::vector<std::string_view> lines = lines_of(trace.source);
    Text text;
    for (const Step& step : steps) {
        if (step.skipped_before > 0)
            text = text + verbatim("      ") + gap_text(step) + verbatim("\n");
        const std::string code = printable(trimmed(lines[step.line - 1]), code_columns - 3);
        text = text + verbatim(formatted("{:4}  {}\n", step.line,
                                         step.values.empty() ? code
                                                             : padded(code, code_columns) + "  " +
                                                                   values_text(step)));
    }
    return text;
}

std::string trace_html(const judge::Trace& trace, Language language) {
    const auto words = [&](const Text& text) { return markup_escaped(text.in(language)); };
    std::string source;
    for (const std::string_view line : lines_of(trace.source))
        source +=
            formatted("<li>{}</li>",
                      markup_escaped(printable(replaced(std::string(line), "\t", "    "), 300)));
    std::string steps;
    for (const Step& step : trace.steps) {
        const std::string gap =
            step.skipped_before > 0 ? formatted("<i>{}</i>", words(gap_text(step))) : "";
        steps += formatted(R"(<li data-line="{0}">{1}<b>{0}</b> {2}</li>)", step.line, gap,
                           markup_escaped(values_text(step)));
    }
    return formatted(fmt::runtime(asset("web/page-trace.html")), fmt::arg("source", source),
                     fmt::arg("steps", steps), fmt::arg("count", trace.steps.size()),
                     fmt::arg("back", words({"Previous step", "이전 단계"})),
                     fmt::arg("next", words({"Next step", "다음 단계"})),
                     fmt::arg("step", words({"Step", "단계"})),
                     fmt::arg("script", asset("web/page-trace.js")));
}

}  // namespace unstuck::report
