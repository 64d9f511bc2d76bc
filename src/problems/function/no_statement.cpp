#include "problems/function/no_statement.hpp"

#include <algorithm>
#include <array>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "problems/function/function_program.hpp"
#include "source/driver.hpp"
#include "source/mentions.hpp"

namespace unstuck::functions {

bool is_bare_function(const Source& source) {
    return mentions_any(source, {"solution"}) &&
           !mentions_any(source,
                         {"input", "stdin", "open", "require", "Scanner", "BufferedReader",
                          "StreamTokenizer", "cin", "scanf", "getchar", "readLine", "readln"});
}

Statement statement_from(const Source& reference, const problems::Code& generator,
                         problems::Toolchain& toolchain) {
    constexpr std::int64_t patience_ms = 10'000;
    const Signature signature = required_signature(reference);
    const std::array orders{
        problems::Order{generator},
        problems::Order{{reference.name, with_driver(reference.text, reference.syntax, signature)},
                        true}};
    const std::vector<problems::Built> built = toolchain.build(orders);
    for (const problems::Built& one : built) {
        if (!one.helper) throw Failure(one.trouble);
    }
    // The longest shows the most of the types.
    const std::array<problems::Call, 3> seeds{{{"", {"1"}}, {"", {"2"}}, {"", {"3"}}}};
    const judge::Run made =
        std::ranges::max(built[0].helper->run_all(seeds, patience_ms), {},
                         [](const judge::Run& run) { return run.output.size(); });
    const std::optional<Arguments> arguments = arguments_from(made.output);
    if (!arguments || arguments->size() != signature.parameters.size())
        throw Failure(
            say("the generator {0} must print one JSON value a line, for each of the {1} of {2}",
                "generator({0})는 {2}의 매개변수 {3}개를 한 줄에 JSON 값 하나씩 출력해야 합니다",
                generator.name, counted(std::ssize(signature.parameters), "parameter"),
                printable(reference.name), signature.parameters.size()));
    judge::Run run = built[1].helper->run_one({made.output}, patience_ms);
    part_answer(run);
    const std::optional<Value> answer = parse_json(run.output);
    if (!run.succeeded() || !answer)
        throw Failure(say("the reference {0} fails on an input of {1}: {2}",
                          "정답 코드({0})가 {1}의 입력에서 실패합니다: {2}",
                          printable(reference.name), generator.name, problems::how_it_failed(run)));
    Statement statement{.name = reference.name, .examples = {{*arguments, *answer}}};
    for (const Parameter& parameter : signature.parameters)
        statement.parameters.push_back(parameter.name);
    return statement;
}

}  // namespace unstuck::functions
