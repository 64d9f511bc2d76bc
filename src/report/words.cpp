#include "report/words.hpp"

#include <array>

#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck::report {
namespace {

struct VerdictName {
    const char* key;
    const char* english;
    const char* korean;
};

// In the order of Verdict.
constexpr std::array<VerdictName, 7> verdict_names{{
    {"accepted", "accepted", "맞았습니다"},
    {"wrong_answer", "wrong answer", "틀렸습니다"},
    {"time_limit", "time limit exceeded", "시간 초과"},
    {"memory_limit", "memory limit exceeded", "메모리 초과"},
    {"output_limit", "output limit exceeded", "출력 초과"},
    {"runtime_error", "runtime error", "런타임 에러"},
    {"compile_error", "compile error", "컴파일 에러"},
}};

std::string first_error(std::string_view compiler_output) {
    const std::vector<std::string_view> lines = lines_of(compiler_output);
    for (const std::string_view line : lines) {
        if (line.find("rror") != line.npos) return printable(trimmed(line), 200);
    }
    return lines.empty() ? "" : printable(lines.front(), 200);
}

}  // namespace

std::string_view verdict_key(judge::Verdict verdict) {
    return verdict_names.at(static_cast<std::size_t>(verdict)).key;
}

Text verdict_words(std::optional<judge::Verdict> verdict) {
    if (!verdict) return {"not judged", "채점 불가"};
    const VerdictName& name = verdict_names.at(static_cast<std::size_t>(*verdict));
    return {name.english, name.korean};
}

Text headline(const judge::Judgement& judgement) {
    Text start =
        say("{0}: {1}", "{0}: {1}", printable(judgement.source), verdict_words(judgement.verdict));
    if (judgement.verdict == judge::Verdict::accepted) {
        return start + say(" on {0}", " (테스트 {1}개 통과)", counted(judgement.tests, "test"),
                           with_commas(judgement.tests));
    }
    if (!judgement.failure) return start;
    return start + say(" on test {0}", " ({0}번째 테스트)", with_commas(judgement.tests));
}

Text usage_line(const judge::Judgement& judgement) {
    return say(
        "At most {0:.2f} s of {1:g} s, and {2} MiB of {3} MiB.",
        "시간은 최대 {0:.2f}초(제한 {1:g}초), 메모리는 최대 {2} MiB(제한 {3} MiB)를 썼습니다.",
        judgement.slowest_ms / 1000.0, judgement.limits.cpu_ms / 1000.0,
        (judgement.peak_bytes + judge::mebibyte - 1) / judge::mebibyte,
        judgement.limits.memory_bytes / judge::mebibyte);
}

Text sentences(const std::vector<judge::Remark>& remarks) {
    Text all;
    for (const judge::Remark& remark : remarks)
        all = all + verbatim(all.empty() ? "" : " ") + remark.text;
    return all;
}

Text explanation(const judge::Judgement& judgement) {
    if (!judgement.verdict) return judgement.error;
    if (judgement.verdict == judge::Verdict::compile_error) {
        return verbatim(first_error(judgement.compiler_output));
    }
    return sentences(judgement.diagnosis);
}

std::string excerpt(std::string_view text, std::size_t most_lines) {
    constexpr std::size_t most_characters = 160;
    std::vector<std::string_view> lines = lines_of(text.substr(0, std::size_t{64} << 10));
    if (lines.size() > most_lines) {
        lines.resize(most_lines);
        lines.emplace_back("...");
    }
    std::string shown;
    for (const std::string_view line : lines) {
        const std::string spaced = replaced(replaced(std::string(line), "\t", " "), "\r", "");
        shown += printable(spaced, most_characters) + '\n';
    }
    return shown;
}

}  // namespace unstuck::report
