#include "judge/diagnosis/symptoms.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"
#include "judge/comparison.hpp"
#include "unstuck/search.hpp"

namespace unstuck::judge {
namespace {

Remark wrong_number(std::int64_t printed, std::int64_t expected) {
    if (printed == no_plan) {
        return {"missed-plan", say("The program prints -1, but there is a way to do it.",
                                   "방법이 있는데도 -1을 출력합니다.")};
    }
    if (expected == no_plan) {
        return {"impossible-plan", say("The program prints {0} where the answer is -1.",
                                       "정답이 -1인데 다른 값({0})을 출력합니다.", printed)};
    }
    if (printed > expected) {
        return {"too-high", say("The program's answer is too high by {0}.",
                                "출력한 값이 정답보다 {0}만큼 큽니다.", printed - expected)};
    }
    return {"too-low", say("The program's answer is too low by {0}.",
                           "출력한 값이 정답보다 {0}만큼 작습니다.", expected - printed)};
}

Remark difference_remark(const Difference& difference) {
    const std::string printed = printable(difference.printed, 40);
    const std::string expected = printable(difference.expected, 40);
    if (printed.empty()) {
        return {"output-too-short",
                say("The output ends too soon: \"{0}\" should come next.",
                    "출력이 너무 일찍 끝납니다. 다음에 나와야 할 내용: \"{0}\"", expected)};
    }
    if (expected.empty()) {
        return {"extra-output",
                say("The output goes on after the answer, with \"{1}\" on its line {0}.",
                    "정답이 끝난 뒤에도 출력이 이어집니다. 출력의 {0}번째 줄: \"{1}\"",
                    difference.line, printed)};
    }
    return {"first-difference",
            say("The outputs first differ at line {0}, word {1}: \"{2}\" in place of \"{3}\".",
                "출력의 {0}번째 줄, {1}번째 값에서 처음 달라집니다. 출력: \"{2}\", 정답: \"{3}\"",
                difference.line, difference.word, printed, expected)};
}

std::vector<Remark> wrong_output(const Trial& failure, const ProblemInfo& problem) {
    const std::string_view output = trimmed(failure.run.output);
    if (output.empty()) {
        return {
            {"no-output", say("The program prints nothing. Is it finished?",
                              "아무것도 출력하지 않습니다. 코드를 끝까지 작성했는지 확인하세요.")}};
    }
    if (holds_any(output, {"\uFEFF", "\u200B", "\u00A0", {"\0", 1}})) {
        return {{"invisible-output", say("The output holds an invisible character, shown above by "
                                         "its code. Do not print it.",
                                         "출력에 보이지 않는 문자가 들어 있습니다(위에 문자 코드로 "
                                         "표시). 이 문자를 출력하지 마세요.")}};
    }
    if (problem.answer_form != AnswerForm::one_integer) {
        const std::string_view answer = trimmed(failure.test.answer);
        if (has_extra_lines(failure) && output.ends_with(formatted("\n{}", answer)))
            return {extra_output_remark()};
        const auto difference =
            first_difference(failure.run.output, failure.test.answer, problem.comparison);
        return difference ? std::vector{difference_remark(*difference)} : std::vector<Remark>{};
    }
    std::string_view rest = output;
    const Token first = take_token(rest).value_or(Token{});
    if (take_token(rest)) return {extra_output_remark()};
    if (first.value && output == std::to_string(*first.value))
        return {wrong_number(*first.value, std::stoll(failure.test.answer))};
    return {{"not-an-integer",
             say("The output must be one plain integer, with no debugging text or other marks.",
                 "디버깅 출력이나 다른 기호 없이 정수 하나만 출력해야 합니다.")}};
}

Remark too_slow(const Trial& failure, const RunLimits& limits) {
    if (failure.run.ending == Ending::asleep) {
        return {"waiting", say("The program sat waiting instead of computing, and was stopped.",
                               "계산은 하지 않고 기다리기만 해서 중단했습니다.")};
    }
    const double seconds = limits.cpu_ms / 1000.0;
    if (failure.is_near_miss()) {
        return {
            "slightly-slow",
            say("The program needs {0:.2f} s of the {1:g} s allowed, and was over on every "
                "rerun. That is close, and times depend on the machine.",
                "제한은 {1:g}초인데 {0:.2f}초가 걸렸고, 다시 실행해도 제한을 넘었습니다. 차이가 "
                "작고, 실행 시간은 컴퓨터마다 다릅니다.",
                failure.run.cpu_ms / 1000.0, seconds)};
    }
    return {"too-slow", say("The program was still running well past the {0:g} s allowed.",
                            "제한 시간 {0:g}초를 한참 넘겨도 끝나지 않았습니다.", seconds)};
}

}  // namespace

bool has_extra_lines(const Trial& failure) {
    return failure.verdict == Verdict::wrong_answer &&
           std::ranges::count(trimmed(failure.run.output), '\n') >
               std::ranges::count(trimmed(failure.test.answer), '\n');
}

Remark extra_output_remark() {
    return {"extra-output",
            say("The program prints more than the answer. Remove prompts and "
                "debugging text, or send them to stderr.",
                "정답 말고도 다른 내용을 출력합니다. 안내 문구나 디버깅 출력을 "
                "지우거나 stderr로 보내세요."),
            {},
            RemarkKind::extra_output,
            EditKind::removal};
}

std::optional<Remark> changing_answer(const Trial& failure, Program& program, Problem& problem) {
    if (failure.verdict != Verdict::wrong_answer && failure.verdict != Verdict::runtime_error)
        return std::nullopt;
    const std::int64_t reruns = std::clamp<std::int64_t>(120 / (failure.run.cpu_ms + 5), 1, 8);
    for (int rerun = 0; rerun < reruns; ++rerun) {
        const Trial again = trial_of(program, problem, failure.test);
        if (again.verdict == failure.verdict && again.run.output == failure.run.output) continue;
        return Remark{
            "changing-answer",
            say("The answer changes from run to run on the same input. Look for a variable that is "
                "read before it is set, and for clocks, random numbers and threads.",
                "같은 입력인데도 실행할 때마다 답이 달라집니다. 초기화하지 않은 변수나 시계, 난수, "
                "스레드를 쓰는 곳을 살펴보세요."),
            {},
            RemarkKind::changing_answer};
    }
    return std::nullopt;
}

std::vector<Remark> symptoms_of(const Trial& failure, const Program& program,
                                const ProblemInfo& problem) {
    const RunLimits limits = program.limits();
    const std::string file_name = program.trace_name();
    switch (failure.verdict) {
        case Verdict::wrong_answer:
            // An exception in a second thread leaves the exit status at 0.
            if (failure.run.output.empty() && has_exception(failure.run)) {
                return crash_remarks(failure.run, limits, file_name);
            }
            return problem.function ? std::vector<Remark>{} : wrong_output(failure, problem);
        case Verdict::time_limit:
            return {too_slow(failure, limits)};
        case Verdict::memory_limit:
            return {{"too-much-memory", say("The program needs more than the {0} MiB allowed.",
                                            "메모리를 제한({0} MiB)보다 많이 씁니다.",
                                            limits.memory_bytes / mebibyte)}};
        case Verdict::output_limit:
            return {
                {"too-much-output",
                 say("The program printed over {0} MiB. Look for debugging text in a loop.",
                     "출력이 {0} MiB를 넘었습니다. 반복문 안에 디버깅 출력이 있는지 확인하세요.",
                     most_output_bytes / mebibyte)}};
        default:
            return crash_remarks(failure.run, limits, file_name);
    }
}

}  // namespace unstuck::judge
