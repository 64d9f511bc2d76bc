#include "base/strict_layout.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "unstuck/input.hpp"

namespace unstuck {
namespace {

std::optional<Text> layout_fault(std::string_view line, int numbers) {
    if (line.empty()) return say("the line is blank", "빈 줄입니다");
    if (line.find('\r') != std::string_view::npos) {
        return say("the line ends with CR; only LF may end a line",
                   "줄이 CR로 끝납니다. 줄바꿈은 LF만 쓸 수 있습니다");
    }
    if (const std::size_t at = line.find_first_not_of("0123456789 "); at != std::string::npos) {
        const Character character = first_character(line.substr(at));
        return say("\"{0}\" (U+{1:04X}) is neither a digit nor a space",
                   "숫자나 공백이 아닌 문자가 있습니다: \"{0}\" (U+{1:04X})",
                   printable(line.substr(at, character.bytes)), std::uint32_t{character.code});
    }
    if (line.starts_with(' ') || line.ends_with(' ') || line.find("  ") != std::string::npos) {
        return say("the line has an extra space", "불필요한 공백이 있습니다");
    }
    for (std::size_t at = 0; at + 1 < line.size(); ++at) {
        if (line[at] == '0' && line[at + 1] != ' ' && (at == 0 || line[at - 1] == ' ')) {
            return say("a number has a leading zero", "수 앞에 불필요한 0이 있습니다");
        }
    }
    const std::int64_t found = std::ranges::count(line, ' ') + 1;
    if (found == numbers) return std::nullopt;
    return say("the line has {0}, not {2}", "이 줄에는 수가 {2}개 있어야 하는데 {1}개 있습니다",
               counted(found, "number"), found, numbers);
}

}  // namespace

void check_strict_layout(std::string_view text, int header_numbers) {
    for (std::int64_t line = 1; !text.empty(); ++line) {
        const std::size_t end = text.find('\n');
        if (const auto fault = layout_fault(text.substr(0, end), line == 1 ? header_numbers : 2)) {
            throw InputError(*fault, line);
        }
        if (end == std::string_view::npos) {
            throw InputError(say("the last line has no line feed", "마지막 줄에 줄바꿈이 없습니다"),
                             line);
        }
        text.remove_prefix(end + 1);
    }
}

}  // namespace unstuck
