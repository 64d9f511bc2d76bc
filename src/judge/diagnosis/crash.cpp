#include "judge/diagnosis/symptoms.hpp"

#include <algorithm>
#include <csignal>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"

namespace unstuck::judge {
namespace {

constexpr std::size_t absent = std::string_view::npos;

struct Exception {
    std::string_view summary;
    std::string_view trace;  // from the summary on
};

// "IndexError: ..." or "Error [ERR_X]: ...", at the margin.
bool starts_with_error_name(std::string_view line) {
    const std::string_view name = line.substr(0, line.find_first_of(": "));
    return name.ends_with("Error") || name.ends_with("Exception") || name == "StopIteration";
}

// The last one on stderr; what comes before may be the program's own chatter.
std::optional<Exception> last_exception(std::string_view errors) {
    std::optional<Exception> found;
    for (std::string_view line : lines_of(errors)) {
        const std::string_view trace = errors.substr(line.data() - errors.data());
        if (line.starts_with("Exception in thread \"")) {
            found = {trimmed(line.substr(line.find('"', line.find('"') + 1) + 1)), trace};
        } else if (line.starts_with("terminate called after throwing")) {
            line.remove_prefix(line.find('\'') + 1);
            found = {line.substr(0, line.find('\'')), trace};
        } else if (starts_with_error_name(line) || line.starts_with("panic: ") ||
                   (line.starts_with("thread '") && holds_any(line, {"panicked at"}))) {
            found = {line, trace};
        }
    }
    return found;
}

std::optional<int> number_after(std::string_view text, std::size_t marker,
                                std::size_t marker_length) {
    if (marker == absent) return std::nullopt;
    text.remove_prefix(marker + marker_length);
    return whole_number(text.substr(0, text.find_first_not_of("0123456789")));
}

// Python lists the innermost call last, and before the exception.
std::optional<int> line_of(const Exception& exception, std::string_view errors,
                           std::string_view file_name) {
    const std::string python_marker = formatted("{}\", line ", file_name);
    const auto line = number_after(errors, errors.rfind(python_marker), python_marker.size());
    return line ? line : line_in_trace(exception.trace, file_name);
}

Text signal_name(int signal) {
    switch (signal) {
        case SIGSEGV:
            return {"SIGSEGV (a bad memory access)", "SIGSEGV, 잘못된 메모리 접근"};
        case SIGBUS:
            return {"SIGBUS (a bad memory access)", "SIGBUS, 잘못된 메모리 접근"};
        case SIGFPE:
            return {"SIGFPE (such as a division by zero)", "SIGFPE, 0으로 나누기 등"};
        case SIGABRT:
            return {"SIGABRT (a failed assertion or check)", "SIGABRT, assert나 내부 검사 실패"};
        case SIGXFSZ:
            return say("SIGXFSZ (a file that it writes grew past the {0} MiB allowed)",
                       "SIGXFSZ, 쓰던 파일이 크기 제한 {0} MiB를 넘음",
                       most_output_bytes / mebibyte);
        case SIGILL:
            return {"SIGILL (an illegal instruction)", "SIGILL, 잘못된 명령어"};
        default:
            return say("signal {0}", "시그널 {0}", signal);
    }
}

Remark cause_of_crash(const Run& run, std::string_view file_name) {
    if (holds_any(run.errors, {"Main method not found", "Main method is not static",
                               "Could not find or load main class"})) {
        return {"no-main",
                say("The program has no `public static void main(String[] args)` to start from.",
                    "시작할 `public static void main(String[] args)` 메서드가 없습니다.")};
    }
    if (const auto exception = last_exception(run.errors)) {
        const std::optional<int> line = line_of(*exception, run.errors, file_name);
        return {"exception",
                say("The program threw an exception{0}: {1}", "{0}예외가 발생했습니다: {1}",
                    on_line(line), printable(exception->summary, 200)),
                line};
    }
    if (run.ending == Ending::signalled) {
        return {"signal", say("The program was killed by {0}.", "비정상 종료되었습니다({0}).",
                              signal_name(run.code))};
    }
    return {"exit-status", say("The program ended with exit status {0}; it must be 0.",
                               "종료 코드는 0이어야 하는데 {0}입니다.", run.code)};
}

std::optional<Remark> deep_recursion(const Run& run, const RunLimits& limits, bool is_python) {
    const std::string_view summary = last_exception(run.errors).value_or(Exception{}).summary;
    const auto remark = [](const Text& advice) {
        return Remark{"recursion-too-deep",
                      say("The recursion is too deep, or never ends. {0}",
                          "재귀가 너무 깊거나 끝나지 않습니다. {0}", advice),
                      {},
                      RemarkKind::deep_recursion,
                      EditKind::capacity};
    };
    if (summary.starts_with("RecursionError")) {
        return remark({"Check that it stops; then raise sys.setrecursionlimit or use a loop.",
                       "종료 조건을 확인한 뒤, sys.setrecursionlimit 값을 늘리거나 반복문으로 "
                       "바꾸세요."});
    }
    // An interpreter keeps part of each call on the heap, and has no other cause to crash.
    const bool filled_stack =
        run.ending == Ending::signalled && run.code == SIGSEGV &&
        run.peak_bytes >= limits.stack_bytes - mebibyte &&
        (is_python || run.peak_bytes < limits.stack_bytes + limits.stack_bytes / 4);
    if (filled_stack || summary.find("StackOverflowError") != absent ||
        summary.find("Maximum call stack") != absent) {
        return remark({"Check that it stops; then use a loop.",
                       "종료 조건을 확인한 뒤, 반복문으로 바꾸세요."});
    }
    return std::nullopt;
}

}  // namespace

bool has_exception(const Run& run) { return last_exception(run.errors).has_value(); }

Text on_line(std::optional<int> line) {
    return line ? say(" on line {0}", "{0}번째 줄에서 ", *line) : Text{};
}

std::optional<int> line_in_trace(std::string_view trace, std::string_view file_name) {
    const std::string marker = formatted("{}:", file_name);
    return file_name.empty() ? std::nullopt
                             : number_after(trace, trace.find(marker), marker.size());
}

std::vector<Remark> crash_remarks(const Run& run, const RunLimits& limits,
                                  std::string_view file_name) {
    std::vector<Remark> remarks;
    if (auto recursion = deep_recursion(run, limits, file_name.ends_with(".py")))
        remarks.push_back(*recursion);
    remarks.push_back(cause_of_crash(run, file_name));
    return remarks;
}

}  // namespace unstuck::judge
