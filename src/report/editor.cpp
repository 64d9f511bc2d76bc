#include "report/editor.hpp"

#include <cstdlib>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

std::string on_one_line(std::string_view text) {
    return printable(replaced(std::string(trimmed(text)), "\n", " / "), 200);
}

// As in "main.c:3:5: error", "Main.java:3: error", "main.js:3" and `File "main.py", line 3`.
int line_of_complaint(std::string_view complaints, const std::string& file_name) {
    int found = 0;
    for (const std::string_view line : lines_of(complaints)) {
        const std::size_t name = line.find(file_name);
        if (name == line.npos) continue;
        const std::string rest =
            replaced(std::string(line.substr(name + file_name.size())), "\", line ", ":");
        const int number = rest.starts_with(':')
                               ? static_cast<int>(std::strtol(rest.c_str() + 1, nullptr, 10))
                               : 0;
        if (number > 0 && holds_any(line, {"error"})) return number;
        if (found == 0) found = number;
    }
    return std::max(found, 1);
}

Text failure_line(const judge::Judgement& judgement, bool hint) {
    const auto& [test, run, verdict] = judgement.failure()->trial;
    Text start = say("{0} on the input {1}", "{0}. 입력: {1}", verdict_words(judgement.verdict()),
                     judge::fits_on_screen(test.input) ? verbatim(on_one_line(test.input))
                                                       : judgement.failure()->description);
    if (hint || verdict != judge::Verdict::wrong_answer) return start;
    return start + say("; yours is {0}, the answer {1}", ", 출력: {0}, 정답: {1}",
                       on_one_line(run.output), on_one_line(test.answer));
}

}  // namespace

std::string editor_lines(const judge::Judgement& judgement, std::string_view source,
                         Language language, bool hint) {
    const std::vector<std::string_view> lines = lines_of(source);
    std::string text;
    const auto add = [&](int line, std::string_view severity, const Text& message) {
        const std::string_view code = line <= std::ssize(lines) ? lines[line - 1] : "";
        const std::size_t indent = code.find_first_not_of(" \t");
        text += formatted("{}:{}:{}: {}: {}\n", printable(judgement.source), line,
                          indent == code.npos ? 1 : indent + 1, severity,
                          replaced(message.in(language), "\n", " "));
    };
    const auto add_all = [&](const std::vector<Remark>& remarks, std::string_view severity,
                             std::string_view without_line) {
        for (const Remark& remark : remarks)
            add(std::max(remark.line.value_or(1), 1), remark.line ? severity : without_line,
                remark.text);
    };
    if (judgement.verdict() == judge::Verdict::compile_error) {
        add(line_of_complaint(judgement.compiler_output(),
                              judgement.source.substr(judgement.source.rfind('/') + 1)),
            "error", explanation(judgement));
    } else if (judgement.failure() != nullptr) {
        add(1, "error", failure_line(judgement, hint));
        add_all(judgement.diagnosis, "error", "note");
    } else if (judgement.verdict()) {
        text = headline(judgement).in(language) + '\n';
    } else {
        add(1, "warning", judgement.error());
    }
    if (const auto& search = judgement.fix_search; search && search->fix) {
        add(search->fix->line, "error",
            Text{"a small change here mends it", "이 줄을 조금 고치면 됩니다"} +
                verbatim(hint ? "" : ": " + on_one_line(search->fix->shown)));
    } else if (search) {
        for (const int line : search->suspects)
            add(line, "error", {"the fault may be here", "이 줄이 의심스럽습니다"});
    }
    add_all(judgement.warnings, "warning", "note");
    return text;
}

}  // namespace unstuck::report
