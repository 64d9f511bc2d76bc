#include "judge/comparison.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

#include "base/format.hpp"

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

}  // namespace

std::optional<Difference> first_difference(std::string_view output, std::string_view answer,
                                           const Comparison& comparison) {
    if (output == answer) return std::nullopt;
    for (std::int64_t line = 1, word = 1; !output.empty() || !answer.empty(); ++word) {
        const std::string_view gap = take_front(output, output.find_first_not_of(blanks));
        const std::string_view right_gap = take_front(answer, answer.find_first_not_of(blanks));
        if (comparison.minds_spaces && gap != right_gap)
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
           !first_difference(output, answer);
}

}  // namespace unstuck::judge
