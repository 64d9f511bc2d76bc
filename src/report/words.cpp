#include "report/words.hpp"

#include <array>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "report/function_sections.hpp"

namespace unstuck::report {
namespace {

struct Name {
    const char* key;
    const char* english;
    const char* korean;
};

// In the order of Verdict.
constexpr std::array<Name, 8> verdict_names{{
    {"accepted", "accepted", "맞았습니다"},
    {"wrong_answer", "wrong answer", "틀렸습니다"},
    {"time_limit", "time limit exceeded", "시간 초과"},
    {"memory_limit", "memory limit exceeded", "메모리 초과"},
    {"output_limit", "output limit exceeded", "출력 초과"},
    {"runtime_error", "runtime error", "런타임 에러"},
    {"compile_error", "compile error", "컴파일 에러"},
    {"doubtful", "doubtful", "확인 필요"},
}};

// In the order of Origin.
constexpr std::array<Name, 7> origin_names{{
    {"hunt", "of our own", "자체 테스트"},
    {"sample", "from the samples", "예제"},
    {"test", "from the problem's tests", "문제의 테스트"},
    {"generator", "from the generator", "generator의 입력"},
    {"validator", "made from the validator", "validator로 만든 입력"},
    {"inferred", "made from the statement", "지문으로 만든 입력"},
    {"constraints", "made from your constraints", "지정한 조건으로 만든 입력"},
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

std::string_view origin_key(judge::Origin origin) {
    return origin_names.at(static_cast<std::size_t>(origin)).key;
}

Text verdict_words(std::optional<judge::Verdict> verdict) {
    if (!verdict) return {"not judged", "채점 불가"};
    const Name& name = verdict_names.at(static_cast<std::size_t>(*verdict));
    return {name.english, name.korean};
}

Text headline(const judge::Judgement& judgement) {
    Text start = say("{0}: {1}", "{0}: {1}", printable(judgement.source),
                     verdict_words(judgement.verdict()));
    if (judgement.verdict() == judge::Verdict::accepted) {
        return start + say(" on {0}", " (테스트 {1}개 통과)",
                           counted(judgement.evidence.tests(), "test"),
                           with_commas(judgement.evidence.tests()));
    }
    if (!judgement.failure()) return start;
    if (judgement.verdict() == judge::Verdict::doubtful) {
        if (judgement.problem.function &&
            judgement.failure()->trial.verdict == judge::Verdict::wrong_answer) {
            return start + say(": it differs from {0} on an input that we made up",
                               " (자동 생성한 입력에서 {0}의 답과 다릅니다)",
                               reference_names(*judgement.problem.function));
        }
        return start + say(" ({0} on an input that we made)", " (자동 생성한 입력에서 {0})",
                           verdict_words(judgement.failure()->trial.verdict));
    }
    if (judgement.failure()->trial.test.is_shrunk)
        return start + Text{" on the same input as last time", " (지난번과 같은 입력)"};
    return start +
           say(" on test {0}", " ({0}번째 테스트)", with_commas(judgement.evidence.tests()));
}

Text evidence_line(const judge::Evidence& evidence) {
    Text origins;
    for (const auto& [origin, count] : evidence.by_origin) {
        const Name& name = origin_names.at(static_cast<std::size_t>(origin));
        origins = origins + verbatim(origins.empty() ? "" : ", ") +
                  say("{0} {1}", "{1} {0}개", with_commas(count), Text{name.english, name.korean});
    }
    const Text unanswered =
        evidence.without_answer == 0
            ? Text{}
            : say(" ({0} checked only for crashes and limits)", "({0}개는 오류와 제한만 확인)",
                  with_commas(evidence.without_answer));
    return say("Tests: {0}{1}. The largest input has {2} bytes.",
               "테스트: {0}{1}. 가장 큰 입력은 {2}바이트입니다.", origins, unanswered,
               with_commas(evidence.largest_input_bytes));
}

Text usage_line(const judge::Judgement& judgement) {
    return say(
        "At most {0:.2f} s of {1:g} s, and {2} MiB of {3} MiB.",
        "시간은 최대 {0:.2f}초(제한 {1:g}초), 메모리는 최대 {2} MiB(제한 {3} MiB)를 썼습니다.",
        judgement.slowest_ms / 1000.0, judgement.limits.cpu_ms / 1000.0,
        (judgement.peak_bytes + judge::mebibyte - 1) / judge::mebibyte,
        judgement.limits.memory_bytes / judge::mebibyte);
}

Text sentences(const std::vector<Remark>& remarks) {
    Text all;
    for (const Remark& remark : remarks) all = all + verbatim(all.empty() ? "" : " ") + remark.text;
    return all;
}

Text explanation(const judge::Judgement& judgement) {
    if (!judgement.verdict()) return judgement.error();
    if (judgement.verdict() == judge::Verdict::accepted) return evidence_line(judgement.evidence);
    if (judgement.verdict() == judge::Verdict::compile_error && judgement.diagnosis.empty()) {
        return verbatim(first_error(judgement.compiler_output()));
    }
    const Text found =
        judgement.fix_search ? suspects_sentence(judgement.fix_search->suspects) : Text{};
    return sentences(judgement.diagnosis) +
           verbatim(found.empty() || judgement.diagnosis.empty() ? "" : " ") + found;
}

Text suspects_sentence(const std::vector<int>& lines) {
    std::vector<std::string> numbers;
    numbers.reserve(lines.size());
    for (const int line : lines) numbers.push_back(std::to_string(line));
    if (numbers.empty()) return {};
    return say("Look at {1} {0}.", "{0}번째 줄을 살펴보세요.", joined(numbers, ", "),
               lines.size() == 1 ? "line" : "lines");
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

std::string debugging_excerpt(std::string_view text) {
    constexpr std::size_t most_lines = 200;
    return excerpt(text,
                   text.size() <= 8000 && lines_of(text).size() <= most_lines ? most_lines : 8);
}

}  // namespace unstuck::report
