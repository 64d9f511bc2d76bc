#include "cli/usage.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck::cli {

std::string translated_help(std::string help, Language language) {
    // (필수) is as wide as REQUIRED, so that the columns stay straight.
    constexpr auto words = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"Usage:", "사용법:"},
         {"[OPTIONS]", "[옵션]"},
         {"SUBCOMMAND", "명령"},
         {"Positionals:", "인자:"},
         {"Options:", "옵션:"},
         {"Subcommands:", "명령:"},
         {" REQUIRED", " (필수)  "},
         {" Excludes:", " 함께 못 씀:"},
         {"Print this help message and exit", "이 도움말을 출력"},
         {"Display program version information and exit", "버전을 출력"}});
    if (language == Language::english) return help;
    for (const auto& [english, korean] : words) help = replaced(help, english, korean);
    return help;
}

Text usage_fault(const std::string& kind, const std::string& message) {
    const std::string text = printable(message, 200);
    const std::string first = text.substr(0, text.find_first_of(" :"));
    if (kind == "RequiredError") return say("{0} is required", "{0} 값이 필요합니다", first);
    if (kind == "ExcludesError") {
        return say("{0} and {1} cannot be given together",
                   "{0} 옵션과 {1} 옵션은 함께 쓸 수 없습니다", first,
                   text.substr(text.rfind(' ') + 1));
    }
    if (holds_any(text, {"not expected:"})) {  // its name is the command's
        return say("not expected:{0}", "알 수 없는 옵션이나 인자입니다:{0}",
                   text.substr(text.find(':') + 1));
    }
    if (kind == "ArgumentMismatch" && holds_any(text, {"At Most", "at most"})) {
        return say("{0} is given more than once", "{0} 옵션을 두 번 이상 주었습니다", first);
    }
    if (kind == "ArgumentMismatch")
        return say("{0} needs a value", "{0} 뒤에 값이 필요합니다", first);
    const std::size_t option = text.find("--");
    return say(
        "{0} takes no value", "{0} 옵션에는 값을 줄 수 없습니다",
        option == std::string::npos ? first : text.substr(option, text.find(' ', option) - option));
}

}  // namespace unstuck::cli
