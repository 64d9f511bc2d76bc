#include "judge/diagnosis/slowness.hpp"

#include <algorithm>

#include <set>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "judge/diagnosis/symptoms.hpp"

namespace unstuck::judge {
namespace {

// The innermost line of the program's own in each sample.
std::vector<int> sampled_lines(std::string_view report, std::string_view file_name) {
    std::vector<int> samples;
    bool is_counted = false;
    for (const std::string_view frame : lines_of(report)) {
        const std::optional<int> line = line_in_trace(frame, file_name);
        if (line && !is_counted) samples.push_back(*line);
        is_counted = !trimmed(frame).empty() && (is_counted || line);
    }
    return samples;
}

Remark hot_line(const Source& source, int line, int percent) {
    const std::vector<std::string_view> lines = lines_of(source.text);
    const std::string_view code =
        line >= 1 && line <= std::ssize(lines) ? trimmed(lines[line - 1]) : "";
    return {"hot-line",
            say("{1}% of the time goes to line {0}: {2}",
                "시간의 {1}%를 {0}번째 줄에서 씁니다: {2}", line, percent, printable(code, 80)),
            line};
}

}  // namespace

Profile profile_of(Program& program, std::string_view input) {
    const std::unique_ptr<Program> profiled = program.variant(Variant::profiled);
    if (!profiled) return {};
    const Run run = run_alone(*profiled, input, {2000});
    std::vector<int> samples = sampled_lines(run.errors, program.trace_name());
    // The run was cut short, and most of the rest would have looked like its end, not like the
    // reading of the input.
    if (run.ending == Ending::out_of_time && program.source().syntax != Syntax::javascript)
        samples.erase(samples.begin(), samples.begin() + std::ssize(samples) / 2);
    std::vector<std::pair<int, int>> busiest;
    for (const int line : std::set(samples.begin(), samples.end()))
        busiest.emplace_back(std::ranges::count(samples, line), line);
    std::ranges::sort(busiest, std::greater());
    if (!busiest.empty() && holds_any(run.errors, {"(deep recursion)"})) {
        const int line = busiest[0].second;
        return {
            {{"recursion-too-deep",
              say("The recursion near line {0} is too deep, or never ends. Check that it stops; "
                  "then use a loop.",
                  "{0}번째 줄 근처의 재귀가 너무 깊거나 끝나지 않습니다. 종료 조건을 확인한 뒤, "
                  "반복문으로 바꾸세요.",
                  line),
              line, RemarkKind::deep_recursion, EditKind::capacity}}};
    }
    constexpr std::size_t fewest_samples = 10;
    constexpr int least_percent = 20;
    Profile profile;
    std::vector<int> lines;
    for (const auto& [count, line] : busiest) {
        const auto percent = static_cast<int>(100L * count / std::ssize(samples));
        if (samples.size() < fewest_samples || lines.size() == 2 ||
            (!lines.empty() && percent < least_percent))
            break;
        lines.push_back(line);
        profile.remarks.push_back(hot_line(program.source(), line, percent));
    }
    profile.idiom = idiom_remark(program.source(), lines);
    return profile;
}

}  // namespace unstuck::judge
