#include "judge/diagnosis/symptoms.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/format.hpp"

namespace unstuck::judge {
namespace {

struct Fault {
    std::string_view id;
    std::array<std::string_view, 4> signs;  // in a sanitizer's report
    std::string_view english;
    std::string_view korean;
    bool always_serious;  // the others may be harmless, or come from the sanitizers' own overhead
    EditKind remedy = EditKind::other;
};

constexpr std::array<Fault, 8> faults{{
    {"out-of-bounds",
     {"out of bounds for type", "-buffer-overflow", "-buffer-underflow", "< this->size()' failed"},
     "The program reads or writes outside an array{0}.",
     "{0}배열의 범위를 벗어난 곳을 읽거나 씁니다.",
     true,
     EditKind::capacity},
    {"empty-container",
     {"empty()' failed"},
     "The program takes an element from an empty container{0}.",
     "{0}비어 있는 컨테이너에서 원소를 꺼냅니다.",
     true},
    {"dangling-reference",
     {"AddressSanitizer: heap-use-after", "AddressSanitizer: stack-use-after"},
     "The program uses memory that is no longer its own{0}.",
     "{0}이미 해제된 메모리를 사용합니다.",
     true},
    {"missing-return",
     {"reached the end of a value-returning function"},
     "A function{0} ends without returning a value.",
     "{0}함수가 값을 반환하지 않고 끝납니다.",
     true,
     EditKind::insertion},
    {"division-by-zero",
     {"runtime error: division by zero"},
     "The program divides by zero{0}.",
     "{0}0으로 나눕니다.",
     true},
    {"stack-overflow",
     {"AddressSanitizer: stack-overflow"},
     "The stack overflows{0}.",
     "{0}스택이 넘칩니다.",
     false,
     EditKind::capacity},
    {"crash-site",
     {"AddressSanitizer: SEGV", "AddressSanitizer: ABRT", "AddressSanitizer: FPE"},
     "The crash happens{0}.",
     "{0}프로그램이 중단됩니다.",
     false},
    {"integer-overflow",
     {"runtime error: signed integer overflow"},
     "An integer overflows{0}.",
     "{0}정수 오버플로가 일어납니다.",
     false,
     EditKind::capacity},
}};

// The first fault of the table that the report shows.
std::optional<Remark> fault_in(const Run& run, std::string_view file_name, bool only_serious) {
    const std::string_view report = run.errors;
    for (const Fault& fault : faults) {
        for (const std::string_view sign : fault.signs) {
            const std::size_t at = sign.empty() ? report.npos : report.find(sign);
            if (at == report.npos || (only_serious && !fault.always_serious)) continue;
            const auto line = line_in_trace(report.substr(report.rfind('\n', at) + 1), file_name);
            if (!line && !fault.always_serious) continue;
            return Remark{
                std::string(fault.id),
                say(fmt::runtime(fault.english), fmt::runtime(fault.korean), on_line(line)), line,
                fault.id == "integer-overflow" ? RemarkKind::overflow : RemarkKind::plain,
                fault.remedy};
        }
    }
    return std::nullopt;
}

// A checked run is several times slower, so take the longest inputs, where arrays run out, and
// then a spread of the tests that the program got through quickly.
std::vector<std::string_view> worth_checking(std::span<const PassedTest> passed) {
    constexpr std::size_t longest_inputs = 4;
    std::vector<std::size_t> by_length(passed.size());
    std::iota(by_length.begin(), by_length.end(), 0);
    std::ranges::sort(by_length, std::greater(),
                      [&](std::size_t index) { return passed[index].test->input.size(); });
    by_length.resize(std::min(by_length.size(), longest_inputs));

    const std::size_t stride = 1 + passed.size() / 100;
    std::int64_t budget_ms = 600;
    std::vector<std::string_view> chosen;
    for (std::size_t index = 0; index < passed.size(); ++index) {
        const bool in_spread = passed[index].test->cost != Cost::tiny || index % stride == 0;
        if (std::ranges::count(by_length, index) == 0) {
            if (!in_spread || passed[index].cpu_ms > budget_ms / 4) continue;
            budget_ms -= passed[index].cpu_ms;
        }
        chosen.push_back(passed[index].test->input);
    }
    return chosen;
}

RunOptions checked_options(const Program& program) { return {2 * program.limits().cpu_ms + 2000}; }

}  // namespace

std::optional<Remark> sanitizer_diagnosis(Program& program, const Trial& failure) {
    const std::unique_ptr<Program> checked = program.variant(Variant::checked);
    if (!checked) return std::nullopt;
    const Run run = run_alone(*checked, failure.test.input, checked_options(program));
    auto fault = fault_in(run, program.trace_name(), false);
    const bool crashed = failure.verdict == Verdict::runtime_error;
    if (fault && !crashed && fault->kind != RemarkKind::overflow) {
        return fault_in(run, program.trace_name(), true);
    }
    return fault;
}

std::optional<Remark> sanitizer_warning(Program& program, Problem& problem,
                                        std::span<const PassedTest> passed) {
    const std::unique_ptr<Program> checked = program.variant(Variant::checked);
    if (!checked) return std::nullopt;
    const std::vector<std::string_view> inputs = worth_checking(passed);
    std::optional<Remark> fault;
    checked->run(inputs, checked_options(program), [&](std::size_t index, const Run& run) {
        fault = fault_in(run, program.trace_name(), true);
        if (!fault) return true;
        fault->text = say("{0} The answers were right here, but may not be elsewhere. Seen on {1}.",
                          "{0} 여기서는 답이 맞았지만 다른 환경에서는 틀릴 수 있습니다. 입력: {1}.",
                          fault->text, problem.describe(inputs[index]));
        return false;
    });
    return fault;
}

}  // namespace unstuck::judge
