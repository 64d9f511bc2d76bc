#include "report/numbered_cases.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <span>
#include <vector>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "judge/comparison.hpp"

namespace unstuck::report {
namespace {

using Lines = std::span<const std::string_view>;

// What comes before "#1" belongs to the first.
std::vector<std::string> parts_by_number(std::string_view text) {
    std::vector<std::string> parts(1);
    for (const std::string_view line : lines_of(text)) {
        const std::string next = formatted("#{}", parts.size() + 1);
        if (line.starts_with(next) &&
            (line.size() == next.size() ||
             std::isdigit(static_cast<unsigned char>(line[next.size()])) == 0))
            parts.emplace_back();
        (parts.back() += line) += '\n';
    }
    return parts;
}

std::vector<std::int64_t> numbers_on(std::string_view line) {
    std::vector<std::int64_t> numbers;
    while (const auto token = take_token(line)) numbers.push_back(token->value.value_or(-1));
    return numbers;
}

// A case has `fixed` lines, and as many more as the numbers on its first line that `counts` picks,
// a bit for each. Returns where each case starts, if that rule uses up the lines exactly.
std::vector<std::size_t> starts_by(Lines lines, std::size_t cases, std::size_t fixed,
                                   unsigned counts) {
    std::vector<std::size_t> starts{0};
    const std::size_t width = numbers_on(lines[0]).size();
    while (starts.back() < lines.size() && starts.size() <= cases) {
        const std::vector<std::int64_t> head = numbers_on(lines[starts.back()]);
        // Only a case of one line may start with a list.
        if ((fixed > 1 || counts != 0) && head.size() != width) return {};
        std::size_t length = fixed;
        for (std::size_t nth = 0; counts >> nth != 0; ++nth) {
            if ((counts >> nth & 1U) == 0) continue;
            if (nth >= head.size() || head[nth] < 0) return {};
            length += head[nth];
        }
        starts.push_back(starts.back() + length);
    }
    return starts.size() == cases + 1 && starts.back() == lines.size() ? starts
                                                                       : std::vector<std::size_t>{};
}

// Only when every rule that fits cuts out the same lines.
std::optional<std::string> input_of_case(std::string_view input, std::size_t index,
                                         std::size_t cases) {
    const std::vector<std::string_view> all = lines_of(trimmed(input));
    if (all.size() < cases) return std::nullopt;
    const bool is_counted = trimmed(all[0]) == std::to_string(cases);
    std::set<std::string> cuts;
    // Some problems always have ten cases, and do not say so.
    for (std::size_t skipped = is_counted ? 2 : 1; cuts.empty() && skipped-- > 0;) {
        const Lines lines = Lines(all).subspan(skipped);
        for (unsigned counts = 0; counts < 8; ++counts) {
            for (std::size_t fixed = 1; fixed <= (counts == 0 ? 1 : 4); ++fixed) {
                const auto starts =
                    starts_by(lines, cases, counts == 0 ? lines.size() / cases : fixed, counts);
                if (starts.empty()) continue;
                cuts.insert(
                    joined({lines.begin() + starts[index], lines.begin() + starts[index + 1]},
                           "\n") +
                    '\n');
            }
        }
    }
    return cuts.size() == 1 ? std::optional(*cuts.begin()) : std::nullopt;
}

}  // namespace

std::optional<NumberedCase> first_failing_case(std::string_view input, std::string_view output,
                                               std::string_view answer) {
    if (!answer.starts_with("#1")) return std::nullopt;
    const std::vector<std::string> answers = parts_by_number(answer);
    std::vector<std::string> outputs = parts_by_number(output);
    outputs.resize(std::max(outputs.size(), answers.size()));
    for (std::size_t index = 0; index < answers.size() && answers.size() > 1; ++index) {
        if (judge::first_difference(outputs[index], answers[index]))
            return NumberedCase{static_cast<int>(index) + 1, static_cast<int>(answers.size()),
                                outputs[index], answers[index],
                                input_of_case(input, index, answers.size())};
    }
    return std::nullopt;
}

}  // namespace unstuck::report
