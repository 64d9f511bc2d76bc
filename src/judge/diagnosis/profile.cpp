#include "judge/diagnosis/slowness.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "judge/diagnosis/symptoms.hpp"

namespace unstuck::judge {
namespace {

struct Trap {
    Syntax syntax;
    std::string_view sign;
    const char* english;
    const char* korean;
};

constexpr std::array<Trap, 9> traps{{
    {Syntax::python, "deepcopy(", "deepcopy is very slow: copy with a slice, or undo the change",
     "deepcopy는 매우 느립니다. 슬라이스로 복사하거나 바꾼 값을 되돌리세요"},
    {Syntax::python, ".pop(0)", "pop(0) moves the whole list: use a deque",
     "pop(0)은 리스트 전체를 옮깁니다. deque를 쓰세요"},
    {Syntax::python, "not in ", "if that is a list, `in` reads all of it: use a set",
     "리스트에 `in`을 쓰면 전체를 훑습니다. set을 쓰세요"},
    {Syntax::python, ".index(", "index() reads the whole list: use a dict",
     "index()는 리스트 전체를 훑습니다. dict를 쓰세요"},
    {Syntax::python, "input()", "input() is slow: use sys.stdin.readline",
     "input()은 느립니다. sys.stdin.readline을 쓰세요"},
    {Syntax::javascript, ".shift()", "shift() may move the whole array: keep an index to the front",
     "shift()는 배열 전체를 옮길 수 있습니다. 맨 앞을 가리키는 인덱스를 쓰세요"},
    {Syntax::javascript, ".includes(", "includes() reads the whole array: use a Set",
     "includes()는 배열 전체를 훑습니다. Set을 쓰세요"},
    {Syntax::java, ".nextInt()", "Scanner is slow: use a BufferedReader",
     "Scanner는 느립니다. BufferedReader를 쓰세요"},
    {Syntax::cpp, "endl", "endl flushes the output each time: write '\\n'",
     "endl은 매번 출력 버퍼를 비웁니다. '\\n'을 쓰세요"},
}};

// The innermost line of the program's own in each sample.
std::map<int, int> samples_by_line(std::string_view report, std::string_view file_name) {
    std::map<int, int> samples;
    bool is_counted = false;
    for (const std::string_view frame : lines_of(report)) {
        const std::optional<int> line = line_in_trace(frame, file_name);
        if (line && !is_counted) ++samples[*line];
        is_counted = !trimmed(frame).empty() && (is_counted || line);
    }
    return samples;
}

Remark hot_line(const Source& source, int line, int percent) {
    const std::vector<std::string_view> lines = lines_of(source.text);
    const std::string_view code =
        line >= 1 && line <= std::ssize(lines) ? trimmed(lines[line - 1]) : "";
    Text text = say("{1}% of the time goes to line {0}: {2}",
                    "시간의 {1}%를 {0}번째 줄에서 씁니다: {2}", line, percent, printable(code, 80));
    for (const Trap& trap : traps) {
        if (trap.syntax == source.syntax && holds_any(code, {trap.sign}))
            text = text + say(" ({0})", " ({0})", Text{trap.english, trap.korean});
    }
    return {"hot-line", text, line};
}

}  // namespace

std::vector<Remark> profile_remarks(Program& program, std::string_view input) {
    const std::unique_ptr<Program> profiled = program.variant(Variant::profiled);
    if (!profiled) return {};
    const Run run = run_alone(*profiled, input, {1400});
    std::vector<std::pair<int, int>> busiest;
    int total = 0;
    for (const auto& [line, samples] : samples_by_line(run.errors, program.trace_name())) {
        busiest.emplace_back(samples, line);
        total += samples;
    }
    std::ranges::sort(busiest, std::greater());
    if (!busiest.empty() && holds_any(run.errors, {"(deep recursion)"})) {
        const int line = busiest[0].second;
        return {{"recursion-too-deep",
                 say("The recursion near line {0} is too deep, or never ends. Check that it stops; "
                     "then use a loop.",
                     "{0}번째 줄 근처의 재귀가 너무 깊거나 끝나지 않습니다. 종료 조건을 확인한 뒤, "
                     "반복문으로 바꾸세요.",
                     line),
                 line, RemarkKind::deep_recursion, EditKind::capacity}};
    }
    constexpr int fewest_samples = 10;
    constexpr int least_percent = 12;
    std::vector<Remark> remarks;
    for (const auto& [samples, line] : busiest) {
        const int percent = 100 * samples / total;
        if (total >= fewest_samples && percent >= least_percent && remarks.size() < 3)
            remarks.push_back(hot_line(program.source(), line, percent));
    }
    return remarks;
}

}  // namespace unstuck::judge
