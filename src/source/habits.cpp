#include "source/habits.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"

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

constexpr std::array<Habit, 10> visual_studio_habits{{
    {"#include \"stdafx.h\"", "#include <stdio.h>"},
    {"#include \"pch.h\"", ""},
    {"#include <conio.h>", ""},
    {"#include <windows.h>", "#include <stdlib.h>"},
    {"#include <Windows.h>", "#include <stdlib.h>"},
    {"scanf_s", "scanf"},
    {"printf_s", "printf"},
    {"void main", "int main"},
    {"__int64", "long long"},
    {"_getch()", "0"},
}};

// Replaces it outside comments and literals, and returns the first line that had it.
std::optional<int> mend(std::string& text, const Habit& habit, Syntax syntax) {
    const std::string code = outline_of(text, syntax).code;
    std::optional<int> line;
    for (std::size_t at = text.size();
         at > 0 && (at = text.rfind(habit.written, at - 1)) != text.npos;) {
        if (code[at] != text[at]) continue;
        text.replace(at, habit.written.size(), habit.meant);
        line = static_cast<int>(line_at(text, at));
    }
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

std::vector<Remark> compile_error_remarks(const Source& source, std::string_view complaints) {
    std::vector<Remark> remarks = mend_habits(source.text, source.syntax).habits;
    if (holds_any(complaints, {"undefined reference to `main'", "undefined symbol: main"})) {
        remarks.push_back({"no-main", say("The program has no `main` function to start from.",
                                          "시작할 `main` 함수가 없습니다.")});
    }
    const std::string code = outline_of(source.text, source.syntax).code;
    if (const std::size_t at = std::min(code.find("“"), code.find("‘")); at != code.npos) {
        const auto line = static_cast<int>(line_at(source.text, at));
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
