#include "judge/diagnosis/trace.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <array>
#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"
#include "judge/diagnosis/explanations.hpp"
#include "source/code.hpp"
#include "source/tracing.hpp"

namespace unstuck::judge {
namespace {

void add_value(std::vector<Step>& steps, int line, std::string_view record) {
    const std::size_t tab = record.find('\t');
    if (tab == record.npos) return;
    // A line that made a call goes on after it.
    if (steps.empty() || steps.back().line != line) steps.push_back({line});
    auto& values = steps.back().values;
    const std::pair value{printable(record.substr(0, tab), 60),
                          printable(record.substr(tab + 1), 160)};
    std::erase_if(values, [&](const auto& older) { return older.first == value.first; });
    values.push_back(value);
}

// The program's own stderr stands between the records, and may look like one.
std::vector<Step> steps_in(std::string_view errors, const Source& source) {
    const auto lines = std::ssize(lines_of(source.text));
    std::vector<Step> steps;
    for (std::string_view record : lines_of(errors)) {
        const std::size_t mark = record.find_first_of(std::string{step_mark, value_mark});
        const std::size_t blank = record.find(' ', mark);
        const auto number = blank == record.npos
                                ? std::nullopt
                                : whole_number(record.substr(mark + 1, blank - mark - 1));
        if (!number || *number < 1 || *number > lines) continue;
        const int line = static_cast<int>(*number);
        const std::int64_t skipped = whole_number(record.substr(blank + 1)).value_or(0);
        if (record[mark] == value_mark) {
            add_value(steps, line, record.substr(blank + 1));
        } else if (steps.empty() || steps.back().line != line || !steps.back().values.empty() ||
                   skipped > 0) {
            steps.push_back({line, skipped});
        }
    }
    return steps;
}

std::unique_ptr<Program> traced_copy(Program& program, TraceDetail detail) {
    if (program.source().syntax == Syntax::other) return nullptr;
    const std::string text = with_tracing(program.source(), detail);
    return std::move(program.edited({&text, 1})[0]);
}

}  // namespace

std::variant<Trace, Text> trace_of(Program& program, const Trial& failure) {
    if (program.source().syntax == Syntax::other)
        return Text{"only Python, Java, C++, C and JavaScript sources can be",
                    "Python, Java, C++, C, JavaScript 소스만 추적할 수 있습니다"};
    std::unique_ptr<Program> traced = traced_copy(program, TraceDetail::values);
    if (!traced) traced = traced_copy(program, TraceDetail::steps);
    if (!traced)
        return Text{"it does not compile with our tracing added",
                    "추적 코드를 넣으면 컴파일되지 않습니다"};
    const Run run = run_alone(*traced, failure.test.input,
                              {failure.verdict == Verdict::time_limit ? 1000 : 5000});
    if (failure.run.succeeded() && run.ending == Ending::exited &&
        failure.verdict == Verdict::wrong_answer && run.output != failure.run.output) {
        return Text{
            "it prints something else when traced, as happens when it reads a value that was never "
            "set",
            "추적하면 출력이 달라집니다. 초기화하지 않은 값을 읽을 때 흔히 생기는 일입니다"};
    }
    Trace trace{steps_in(run.errors, program.source()), program.source().text};
    if (trace.steps.empty())
        return Text{"no step came through on its stderr", "stderr로 전달된 실행 단계가 없습니다"};
    return trace;
}

namespace {

std::string quoted_line(const Source& source, int line) {
    return printable(trimmed(lines_of(source.text)[line - 1]), 80);
}

std::optional<Remark> line_of_failures(const Survey& survey, Program& traced,
                                       const Source& source) {
    constexpr std::size_t fewest = 10;
    const std::array tests{survey.some(false, 36), survey.some(true, 24)};
    if (tests[0].size() < fewest || tests[1].size() < fewest) return std::nullopt;
    std::vector<std::string_view> inputs;
    for (const auto& kind : tests) {
        for (const Test* test : kind) inputs.push_back(test->input);
    }
    std::map<int, std::array<std::size_t, 2>> reached;  // by passing and by failing inputs
    bool is_whole = true;
    traced.run(inputs, {sample_ms}, [&](std::size_t index, const Run& run) {
        std::set<int> lines;
        for (const Step& step : steps_in(run.errors, source)) lines.insert(step.line);
        for (const int line : lines) ++reached[line][index < tests[0].size() ? 0 : 1];
        return is_whole = run.ending != Ending::out_of_time && !lines.empty();
    });
    std::erase_if(reached, [&](const auto& one) {
        return one.second[1] < tests[1].size() || 4 * one.second[0] > tests[0].size();
    });
    const auto best =
        std::ranges::min_element(reached, {}, [](const auto& one) { return one.second[0]; });
    if (!is_whole || best == reached.end()) return std::nullopt;
    const auto [line, counts] = *best;
    return Remark{
        "suspect-line",
        say("Line {0} runs on all {1} failing inputs tried, and on {2} of {3} passing ones: {4}",
            "{0}번째 줄은 틀린 입력 {1}개에서 모두 실행되고, 맞은 입력 {3}개 중에서는 {2}개에서 "
            "실행됩니다: {4}",
            line, counts[1], counts[0], tests[0].size(), quoted_line(source, line)),
        line};
}

// A loop that merely takes one more turn on a longer input is no suspect.
std::optional<Remark> first_branch(const Survey& survey, Program& traced, const Source& source) {
    const auto steps_on = [&](const Sample& sample) {
        return steps_in(run_alone(traced, sample.trial.test.input, {1000}).errors, source);
    };
    const std::vector<Step> failing = steps_on(survey.witness());
    const std::vector<Step> passing = steps_on(*survey.nearest_passing());
    const auto [one, other] = std::ranges::mismatch(failing, passing, {}, &Step::line, &Step::line);
    if (one == failing.begin() || one == failing.end() || other == passing.end() ||
        one->skipped_before + other->skipped_before > 0)
        return std::nullopt;
    const int line = one[-1].line;
    if (!Code(source.text, source.syntax).line_has(line - 1, {"if", "elif"})) return std::nullopt;
    return Remark{"first-branch",
                  say("It takes the same steps as on the passing input below, until line {0} sends "
                      "it to line {1} and not {2}: {3}",
                      "아래의 맞는 입력과 똑같이 실행되다가 {0}번째 줄에서 {2}번째 줄 대신 {1}번째 "
                      "줄로 갈라집니다: {3}",
                      line, one->line, other->line, quoted_line(source, line)),
                  line};
}

}  // namespace

std::optional<Remark> suspect_line_remark(const Survey& survey, Program& program) {
    if (survey.nearest_passing() == nullptr) return std::nullopt;
    const std::unique_ptr<Program> traced = traced_copy(program, TraceDetail::steps);
    if (!traced) return std::nullopt;
    const std::optional<Remark> line = line_of_failures(survey, *traced, program.source());
    return line ? line : first_branch(survey, *traced, program.source());
}

}  // namespace unstuck::judge
