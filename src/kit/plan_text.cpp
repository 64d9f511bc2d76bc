#include "kit/plan_text.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <string>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"
#include "kit/plan_json.hpp"

namespace unstuck {
namespace {

Plan read_plan_lines(std::string_view text, const Rules& rules) {
    Plan plan{rules.move_width};
    for (std::int64_t line = 1; !text.empty(); ++line) {
        std::string_view words = take_line(text);
        words = words.substr(0, words.find('#'));
        while (const std::optional<Token> token = take_token(words, Wrapping::separates)) {
            if (!token->value || std::abs(*token->value) >= std::numeric_limits<int>::max()) {
                throw InputError(say("\"{0}\" is {2}; a move is `{1}`",
                                     "읽을 수 없는 값입니다: \"{0}\". 한 줄의 형식은 `{1}`입니다",
                                     printable(token->text, 24), rules.move_format,
                                     token->value ? "far too large" : "not an integer"),
                                 line);
            }
            plan.numbers.push_back(static_cast<int>(*token->value - 1));
        }
        if (plan.numbers.size() % plan.width != 0) {
            throw InputError(say("the line holds part of a move; a move is `{0}`",
                                 "이 줄의 수가 모자라거나 남습니다. 한 줄의 형식은 `{0}`입니다",
                                 rules.move_format),
                             line);
        }
    }
    return plan;
}

}  // namespace

void write_plan_lines(const Plan& plan, NumberWriter& out) {
    int column = 0;
    for (const int number : plan.numbers) {
        if (++column == plan.width) column = 0;
        out.number(number + 1, column == 0 ? '\n' : ' ');
    }
}

void write_plan_json(const Plan& plan, NumberWriter& out) {
    const std::size_t moves = plan.size();
    out.text(moves == 0 ? "[]" : "[");
    for (std::size_t move = 0; move < moves; ++move) {
        const char* after = move + 1 == moves ? "]" : ",";
        if (plan.width == 1) {
            out.number(plan.numbers[move] + 1, *after);
            continue;
        }
        out.text("[");
        for (int column = 0; column < plan.width; ++column) {
            out.number(plan[move][column] + 1, column + 1 == plan.width ? ']' : ',');
        }
        out.text(after);
    }
}

Plan read_plan(std::string_view text, std::string_view puzzle_name, const Rules& rules) {
    std::string storage;
    text = as_utf8(text, storage);
    std::string_view probe = text.substr(0, 4096);
    const std::optional<Token> first = take_token(probe);
    if (first && (first->text.starts_with('{') || first->text.starts_with('['))) {
        return read_plan_json(text, puzzle_name, rules);
    }
    return read_plan_lines(text, rules);
}

}  // namespace unstuck
