#include "source/habits.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "source/lexer.hpp"

namespace unstuck {
namespace {

struct Habit {
    std::string_view written;
    std::string_view meant;
};

constexpr std::array<Habit, 6> pasted_characters{{
    {"\u00A0", " "},
    {"\u3000", " "},
    {"\u2003", " "},
    {"\u200B", ""},
    {"\u200C", ""},
    {"\uFEFF", ""},
}};

constexpr auto visual_studio_habits = std::to_array<Habit>({
    {"#include \"stdafx.h\"", "#include <stdio.h>"},
    {"#include \"pch.h\"", ""},
    {"#include <conio.h>", ""},
    {"#include <windows.h>", "#include <stdlib.h>"},
    {"#include <Windows.h>", "#include <stdlib.h>"},
    {"scanf_s", "scanf"},
    {"sscanf_s", "sscanf"},
    {"fscanf_s", "fscanf"},
    {"printf_s", "printf"},
    {"fprintf_s", "fprintf"},
    {"sprintf_s", "sprintf"},
    {"strcpy_s", "strcpy"},
    {"strcat_s", "strcat"},
    {"void main", "int main"},
    {"__int64", "long long"},
    {"_getch()", "0"},
});

// Which arguments of a call to one of Visual Studio's _s functions are the sizes of buffers.
std::vector<std::size_t> size_arguments(const Lexemes& code, int call,
                                        const std::vector<Lexemes::Range>& arguments) {
    const Lexeme function = code.token(call);
    if (function.is({"strcpy_s", "strcat_s"}) && arguments.size() == 3) return {1};
    if (arguments.size() < 2) return {};
    const auto format_at = [&](std::size_t nth) {
        return code.token(arguments[nth].first).content();
    };
    if (function.is({"sprintf_s"}) && arguments.size() > 2 && format_at(1).empty()) return {1};
    if (!function.text.ends_with("scanf_s")) return {};
    std::size_t next = function.is({"scanf_s"}) ? 0 : 1;
    const std::string_view format = format_at(next++);
    std::vector<std::size_t> sizes;
    for (std::size_t at = format.find('%'); at != format.npos; at = format.find('%', at + 1)) {
        at = format.find_first_not_of("0123456789hlL", at + 1);
        if (at == format.npos) break;
        if (format[at] == '%' || format[at] == '*') continue;
        ++next;
        if (format[at] == 's' || format[at] == 'c' || format[at] == '[') sizes.push_back(next++);
    }
    // Many leave the sizes out, and Visual Studio only warns.
    return next == arguments.size() ? sizes : std::vector<std::size_t>{};
}

// A macro or a function of the program's own by that name needs no mending.
bool defines(const Lexemes& code, std::string_view name) {
    for (int index = 0; index < code.token_count(); ++index) {
        if (code.reads(index, {"#", "define", name}) ||
            (code.reads(index, {name, "("}) && code.token(code.partner(index + 1) + 1).is({"{"})))
            return true;
    }
    return false;
}

// Returns the first line that had the habit.
std::optional<int> mend(std::string& text, const Habit& habit, Syntax syntax) {
    const std::vector<Lexeme> written = lex(habit.written, syntax);
    if (!holds_any(text, {written.back().text})) return std::nullopt;
    const Lexemes code(lex(text, syntax));
    if (defines(code, written[0].text)) return std::nullopt;
    std::vector<Splice> splices;
    std::optional<int> line;
    for (int first = 0; first < code.token_count(); ++first) {
        int end = first;
        if (!std::ranges::all_of(
                written, [&](const Lexeme& part) { return code.token(end++).is({part.text}); }))
            continue;
        const auto replace = [&](std::size_t start, std::size_t stop, std::string_view meant) {
            const auto breaks = std::ranges::count(text.substr(start, stop - start), '\n');
            splices.push_back({start, stop, std::string(meant) + std::string(breaks, '\n')});
        };
        replace(code.token(first).start, code.token(end - 1).end(), habit.meant);
        const std::vector<Lexemes::Range> arguments = code.arguments(end);
        for (const std::size_t nth : size_arguments(code, first, arguments))
            replace(code.token(arguments[nth].first - 1).start,
                    code.token(arguments[nth].end).start, "");
        if (!line) line = code.token(first).line + 1;
    }
    text = spliced(text, splices);
    return line;
}

}  // namespace

Mended mend_habits(std::string_view text, Syntax syntax) {
    Mended mended{std::string(text), {}};
    for (const Habit& habit : pasted_characters) {
        const std::optional<int> line = mend(mended.text, habit, syntax);
        if (!line) continue;
        mended.habits.push_back(
            {"invisible-character",
             say("Line {0} holds an invisible character (U+{1:04X}), as code pasted from a web "
                 "page often does. A compiler refuses it: type such blanks again.",
                 "{0}번째 줄에 보이지 않는 문자(U+{1:04X})가 있습니다. 웹 페이지에서 복사할 때 "
                 "자주 딸려 오며 컴파일 에러가 납니다. 공백을 지우고 다시 입력하세요.",
                 *line, static_cast<std::uint32_t>(first_character(habit.written).code)),
             line});
    }
    if (syntax != Syntax::c && syntax != Syntax::cpp) return mended;
    for (const Habit& habit : visual_studio_habits) {
        const std::optional<int> line = mend(mended.text, habit, syntax);
        if (!line) continue;
        const bool is_replaced = !habit.written.starts_with('#') && habit.meant != "0";
        const Text remedy = is_replaced ? say("write `{0}`", "`{0}`(으)로 바꾸세요", habit.meant)
                                        : Text{"remove it", "지우세요"};
        mended.habits.push_back({"visual-studio-only",
                                 say("Line {0} has `{1}`, which only Visual Studio takes. An "
                                     "online judge refuses it: {2}.",
                                     "{0}번째 줄의 `{1}` 부분은 Visual Studio에서만 됩니다. 온라인 "
                                     "저지에서는 컴파일 에러가 나니 {2}.",
                                     *line, habit.written, remedy),
                                 line});
    }
    return mended;
}

std::optional<std::string> build_forgiving_habits(
    const Source& source, std::vector<Remark>& mended,
    const std::function<std::optional<std::string>()>& build) {
    std::optional<std::string> complaints = build();
    if (!complaints) return std::nullopt;
    mended = mend_habits(source.text, source.syntax).habits;
    if (!mended.empty() && !build()) return std::nullopt;
    return complaints;
}

std::vector<Remark> compile_error_remarks(const Source& source, std::string_view complaints) {
    std::vector<Remark> remarks = mend_habits(source.text, source.syntax).habits;
    if (holds_any(complaints, {"undefined reference to `main'", "undefined symbol: main"})) {
        remarks.push_back({"no-main", say("The program has no `main` function to start from.",
                                          "시작할 `main` 함수가 없습니다.")});
    }
    const std::vector<Lexeme> code = lex(source.text, source.syntax);
    const auto quote =
        std::ranges::find_if(code, [](const Lexeme& token) { return token.is({"“", "‘"}); });
    if (quote != code.end()) {
        const int line = quote->line + 1;
        remarks.push_back(
            {"curly-quote",
             say("Line {0} has a curly quote, as word processors make them. Type a straight one.",
                 "{0}번째 줄에 문서 편집기가 만드는 둥근 따옴표가 있습니다. 곧은 따옴표로 다시 "
                 "입력하세요.",
                 line),
             line});
    }
    return remarks;
}

}  // namespace unstuck
