#include "judge/diagnosis/slowness.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "source/lexer.hpp"

namespace unstuck::judge {
namespace {

// A short input may still ask for years of work, by one large number.
bool is_tiny(std::string_view input, std::int64_t large) {
    if (input.empty() || !fits_on_screen(input)) return false;

    while (const std::optional<Token> token = take_token(input)) {
        if (token->value >= large) return false;
    }
    return true;
}

// A `while`, or a `for` that counts nothing.
bool has_open_loop(const Source& source) {
    const Lexemes code(lex(source.text, source.syntax));
    for (int index = 0; index < code.token_count(); ++index) {
        if (code.token(index).is({"while"}) || code.reads(index, {";", ")"})) return true;
    }
    return false;
}

struct Descent {
    std::optional<std::string> smaller;  // the first that was still running
    bool has_any_ended = false;
    std::int64_t least_ms = 0;  // of those that ended
    std::int64_t most_ms = 0;
};

Descent step_down(const std::string& input, Program& program, Problem& problem,
                  std::int64_t brief_ms) {
    constexpr std::size_t most_tries = 40;
    std::vector<std::string> inputs = problem.smaller(input);
    inputs.resize(std::min(inputs.size(), most_tries));
    Descent descent;
    program.run(std::vector<std::string_view>(inputs.begin(), inputs.end()), {brief_ms},
                [&](std::size_t index, const Run& run) {
                    if (run.ending == Ending::out_of_time) {
                        descent.smaller = inputs[index];
                    } else {
                        descent.least_ms =
                            index == 0 ? run.cpu_ms : std::min(descent.least_ms, run.cpu_ms);
                        descent.has_any_ended = true;
                        descent.most_ms = std::max(descent.most_ms, run.cpu_ms);
                    }
                    return !descent.smaller;
                });
    return descent;
}

}  // namespace

std::optional<Endless> find_endless_input(const Trial& time_out, bool ends_on_others,
                                          Program& program, Problem& problem,
                                          const Options& options) {
    // A test that is hard on purpose says nothing of loops.
    if (time_out.run.ending != Ending::out_of_time || time_out.test.cost == Cost::slow_search)
        return std::nullopt;
    const double deadline = options.clock() + 3;
    const std::int64_t brief_ms = program.source().syntax == Syntax::java ? 300 : 150;
    std::string input = time_out.test.input;
    Descent descent;
    while ((descent = step_down(input, program, problem, brief_ms)).smaller) {
        input = *descent.smaller;
        ends_on_others |= descent.has_any_ended;
        if (options.clock() > deadline) return std::nullopt;
    }
    const bool is_sudden = descent.most_ms - descent.least_ms < brief_ms / 4;
    const bool is_unshrunk = input == time_out.test.input;
    // One that ends on no input may be filling a large table first, which no puzzle of ours needs.
    const bool may_loop =
        ends_on_others || time_out.test.origin == Origin::hunt || has_open_loop(program.source());
    if (!may_loop && !descent.has_any_ended) return std::nullopt;
    // With no smaller input to compare, even 40 may be a long, honest recursion.
    if (!is_sudden || !is_tiny(input, descent.has_any_ended ? 100'000 : 16) ||
        (is_unshrunk && time_out.test.cost != Cost::tiny))
        return std::nullopt;

    Trial smallest = time_out;
    if (!is_unshrunk) {
        const std::optional<std::string> answer = problem.answer(input);
        if (!answer) return std::nullopt;
        smallest.test = {input, *answer, time_out.test.origin};
        smallest.run = run_alone(program, input, {1500});
        if (smallest.run.ending != Ending::out_of_time || !problem.vouches_for(smallest.test))
            return std::nullopt;
    }
    return Endless{smallest,
                   {"endless-loop",
                    say("This looks like an endless loop, not slowness: the input "
                        "is tiny, and after {0:.1f} s the program had not ended.",
                        "느린 것이 아니라 무한 루프로 보입니다. 아주 작은 입력인데 "
                        "{0:.1f}초가 지나도 끝나지 않았습니다.",
                        smallest.run.cpu_ms / 1000.0),
                    {},
                    RemarkKind::endless_loop}};
}

}  // namespace unstuck::judge
