#include "judge/cases.hpp"

#include <algorithm>
#include <set>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"

namespace unstuck::judge {

Answer solved(const Puzzle& puzzle, std::string_view input, bool with_moves) {
    return puzzle.rules().read(input, {}, {})->solve({.with_moves = with_moves});
}

TestCase test_from(const Puzzle& puzzle, std::string input) {
    const int expected = *solved(puzzle, input, false).answer;
    return {std::move(input), expected};
}

std::string tidied_input(const Puzzle& puzzle, std::string_view text) {
    std::set<std::int64_t> titles;
    const auto note_title = [&](std::int64_t line, const Text&) { titles.insert(line); };
    puzzle.rules().read(text, {.limits = Limits::official, .on_note = note_title}, {});

    // The example shows how many numbers go on the first line, and how many on the others.
    const std::vector<std::string_view> model = lines_of(puzzle.example());
    auto spaces_left = std::ranges::count(model.front(), ' ');
    const std::optional<std::string> converted = from_utf16(text);
    std::string_view rest = converted ? *converted : text;
    std::string tidy;
    for (std::int64_t number = 1; !rest.empty(); ++number) {
        std::string_view line = take_line(rest);
        if (titles.contains(number)) continue;
        while (const auto token = take_token(line)) {
            if (!token->value) continue;
            tidy += std::to_string(*token->value) + (spaces_left > 0 ? ' ' : '\n');
            if (spaces_left-- == 0) spaces_left = std::ranges::count(model.back(), ' ');
        }
    }
    return tidy;
}

bool fits_on_screen(std::string_view input) {
    constexpr int most_lines = 32;
    return std::ranges::count(input, '\n') <= most_lines;
}

}  // namespace unstuck::judge
