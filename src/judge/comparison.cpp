#include "judge/comparison.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

#include "base/format.hpp"
#include "base/tokens.hpp"

namespace unstuck::judge {
namespace {

constexpr std::string_view blanks = " \t\n\r\v\f";

// Takes the first `length` bytes off `rest`, or all of it.
std::string_view take_front(std::string_view& rest, std::size_t length) {
    const std::string_view front = rest.substr(0, length);
    rest.remove_prefix(front.size());
    return front;
}

std::optional<double> as_number(std::string_view word) {
    const std::string text(word);
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    return !text.empty() && *end == '\0' && std::isfinite(number) ? std::optional(number)
                                                                  : std::nullopt;
}

bool words_agree(std::string_view printed, std::string_view expected,
                 const Comparison& comparison) {
    if (printed == expected) return true;
    if (comparison.absolute_tolerance || comparison.relative_tolerance) {
        if (const std::optional<double> right = as_number(expected)) {
            const double allowed =
                std::max(comparison.absolute_tolerance.value_or(0),
                         comparison.relative_tolerance.value_or(0) * std::abs(*right));
            const std::optional<double> given = as_number(printed);
            return given && std::abs(*given - *right) <= allowed;
        }
    }
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return !comparison.minds_case && std::ranges::equal(printed, expected, {}, lower, lower);
}

std::optional<Difference> compare_words(std::string_view output, std::string_view answer,
                                        const Comparison& comparison, bool minds_gaps) {
    for (std::int64_t line = 1, word = 1; !output.empty() || !answer.empty(); ++word) {
        const std::string_view gap = take_front(output, output.find_first_not_of(blanks));
        const std::string_view right_gap = take_front(answer, answer.find_first_not_of(blanks));
        if (minds_gaps && gap != right_gap)
            return Difference{line, word, std::string(gap), std::string(right_gap)};
        if (const auto line_feeds = std::ranges::count(gap, '\n'); line_feeds > 0) {
            line += line_feeds;
            word = 1;
        }
        const std::string_view printed = take_front(output, output.find_first_of(blanks));
        const std::string_view expected = take_front(answer, answer.find_first_of(blanks));
        if (!words_agree(printed, expected, comparison))
            return Difference{line, word, std::string(printed), std::string(expected)};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Difference> first_difference(std::string_view output, std::string_view answer,
                                           const Comparison& comparison) {
    if (output == answer) return std::nullopt;
    if (comparison.spacing == Spacing::where_it_shows && has_layout(answer))
        return compare_words(without_trailing_blanks(output), without_trailing_blanks(answer),
                             comparison, true);
    return compare_words(output, answer, comparison, comparison.spacing == Spacing::exact);
}

bool has_layout(std::string_view text) {
    while (!text.empty()) {
        std::string_view line = take_line(text);
        line = line.substr(0, line.find_last_not_of(blanks) + 1);
        if (line.starts_with(' ') || line.starts_with('\t') || holds_any(line, {"  "})) return true;
    }
    return false;
}

std::optional<Remark> near_match_remark(std::string_view output, std::string_view answer,
                                        const Comparison& comparison) {
    if (!first_difference(output, answer, comparison)) return std::nullopt;
    if (!compare_words(output, answer, comparison, false)) {
        return Remark{
            "layout-differs",
            {"The words are right, but the blanks or line breaks are not, and here they "
             "are part of the answer.",
             "값은 맞지만 공백이나 줄바꿈이 다릅니다. 이 문제에서는 그것도 답의 일부입니다."}};
    }
    const Comparison tolerant{.absolute_tolerance = 1e-6, .relative_tolerance = 1e-6};
    if (comparison.absolute_tolerance || comparison.relative_tolerance ||
        !holds_any(answer, {"."}) || compare_words(output, answer, tolerant, false))
        return std::nullopt;
    return Remark{"within-tolerance",
                  {"The numbers agree to about six digits. If the statement allows such an error, "
                   "add --tolerance 1e-6.",
                   "수가 여섯 자리 정도까지는 같습니다. 지문이 그 정도 오차를 허용한다면 "
                   "--tolerance 1e-6을 붙이세요."},
                  {},
                  RemarkKind::made_input};
}

std::string without_trailing_blanks(std::string_view text) {
    std::string kept;
    for (const std::string_view line : lines_of(text)) {
        kept += line.substr(0, line.find_last_not_of(blanks) + 1);
        kept += '\n';
    }
    kept.erase(kept.find_last_not_of('\n') + 1);
    return kept;
}

bool differ_in_spacing_only(std::string_view output, std::string_view answer) {
    return output != answer && without_trailing_blanks(output) != without_trailing_blanks(answer) &&
           !compare_words(output, answer, {}, false);
}

}  // namespace unstuck::judge
