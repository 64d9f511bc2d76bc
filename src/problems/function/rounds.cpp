// The tests of a function problem.
#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/random.hpp"
#include "base/unicode.hpp"
#include "input/maker.hpp"
#include "judge/packing.hpp"
#include "problems/function/function_problem.hpp"
#include "problems/function/inputs.hpp"
#include "problems/function/knowledge.hpp"
#include "problems/function/sentence.hpp"
#include "source/lexer.hpp"

namespace unstuck::functions {
namespace {

using judge::Origin;
using judge::Test;

// What the references' code and the statement spell out, where behaviour may change.
struct Landmarks {
    explicit Landmarks(const FunctionFiles& files) {
        for (const Source& source : files.references) {
            for (const Lexeme& lexeme : lex(source.text, source.syntax))
                add(lexeme.kind == Lexeme::Kind::number,
                    lexeme.kind == Lexeme::Kind::number ? lexeme.text : lexeme.content());
        }
        for (const std::string& line : files.statement.description) {
            for (const Word& word : words_of(line)) {
                if (word.kind == Word::Kind::number || word.kind == Word::Kind::quoted)
                    add(word.kind == Word::Kind::number, word.text);
            }
        }
        numbers = as_set(numbers);
        words = as_set(words);
    }

    void add(bool is_number, std::string_view text) {
        constexpr std::size_t most_bytes = 15;
        if (text.empty() || text.size() > most_bytes || !is_ascii(text)) return;
        if (is_number) numbers.push_back(std::strtoll(std::string(text).c_str(), nullptr, 10));
        if (!is_number) words.emplace_back(text);
    }

    std::vector<std::int64_t> numbers;
    std::vector<std::string> words;
};

// A long number costs a program more than its digits say, so it comes after many short ones.
std::pair<std::size_t, std::size_t> test_weight(const Test& test) {
    constexpr std::size_t most_read_bytes = 20'000;
    std::size_t longest = 0;
    for (std::size_t at = 0, run = 0; at < std::min(test.input.size(), most_read_bytes); ++at)
        longest = std::max(longest, run = std::isdigit(test.input[at] & 0xFF) != 0 ? run + 1 : 0);
    return {test.input.size() > most_read_bytes ? 100 : std::max<std::size_t>(longest, 3),
            test.input.size()};
}

Remark no_reference_caveat() {
    return {"no-reference",
            say("With no reference, inputs other than the examples are checked "
                "only for crashes and time. Give an "
                "accepted solution, in any language, as --reference.",
                "정답 코드가 없어 예제 밖의 입력으로는 오류와 시간만 확인합니다. "
                "통과한 풀이를 언어에 상관없이 --reference로 주세요."),
            {},
            RemarkKind::few_answers};
}

}  // namespace

judge::Round FunctionProblem::tests(std::uint64_t seed, int round) {
    if (round >= standard_rounds()) {
        Pack more;
        const std::uint64_t fresh = Random(seed).next() + round;
        if (files_.generator) add_answered(generated(fresh), more);
        return files_.generator ? more.round : make_pack(fresh, 1 + round % 2).round;
    }
    const std::string key = formatted("function {} seed {} round {}", fingerprint_, seed, round);
    const std::optional<std::string> bytes = store_.load(key);
    Pack pack = bytes ? Unpacker{*bytes}.taken<Pack>() : make_pack(seed, round);
    if (!bytes) store_.save(key, packed_bytes(pack));
    reference_ms_ = std::max(reference_ms_, pack.reference_ms);
    for (const Test& test : pack.round.tests) {
        if (test.input.size() <= most_short_bytes && test.answer.size() <= most_short_bytes)
            answers_.emplace(test.input, test.answer);
        if (test.origin < Origin::inferred)
            given_.insert(std::hash<std::string_view>()(test.input));
    }
    return std::move(pack.round);
}

FunctionProblem::Pack FunctionProblem::make_pack(std::uint64_t seed, int round) {
    Pack pack;
    if (round == 0) {
        panel_.prepare();  // a broken reference is told of even when the program fails an example
        for (const Example& example : statement_.examples) {
            const std::size_t number = pack.round.tests.size() + 1;
            pack.round.tests.push_back({input_from(example.arguments),
                                        compact(example.answer) + "\n", Origin::sample, Cost::tiny,
                                        say("example {0}", "{0}번째 예제", number)});
        }
        if (files_.references.empty()) pack.round.caveats.push_back(no_reference_caveat());
        add_stored(pack);
        if (files_.generator) add_answered(generated(seed), pack);
        return pack;
    }
    // A generator is there because we cannot tell what is legal, unless something else says so too.
    const bool is_vouched = assumptions_.are_vouched_for || files_.validator;
    if (files_.generator && !is_vouched) return pack;
    std::vector<std::string> inputs;
    if (round == 1) {
        std::vector<Arguments> examples;
        examples.reserve(statement_.examples.size());
        for (const Example& example : statement_.examples) examples.push_back(example.arguments);
        inputs = tiny_inputs(*shape(), seed);
        std::ranges::move(recombined_inputs(*shape(), seed, examples, Landmarks(files_).words),
                          std::back_inserter(inputs));
    }
    if (round == 2) inputs = varied_inputs(*shape(), seed, Landmarks(files_).numbers);
    if (round == 3) {
        input::Maker maker(*shape(), seed);
        maker.small_inputs();
        inputs = maker.large_inputs();
    }
    std::vector<Test> tests;
    for (std::string& input : as_set(std::move(inputs))) {
        if (!answers_.contains(input))
            tests.push_back(
                {std::move(input),
                 {},
                 assumptions_.are_vouched_for ? Origin::constraints : Origin::inferred});
    }
    const auto size_of = [](const Test& test) { return test.input.size(); };
    const auto longest_in = [&](const std::vector<Test>& some) {
        return some.empty() ? 0 : size_of(*std::ranges::max_element(some, {}, size_of));
    };
    const std::size_t longest_made = longest_in(tests);
    add_answered(std::move(tests), pack, round == 1);
    if (round == 3 && longest_made > most_short_bytes &&
        10 * longest_in(pack.round.tests) < longest_made) {
        pack.round.caveats.push_back({"size-not-reached",
                                      {"The greatest inputs got no answer from the reference, so "
                                       "speed was not checked at that size.",
                                       "가장 큰 입력의 답을 정답 코드로 구하지 못해 그 크기에서의 "
                                       "속도는 확인하지 못했습니다."}});
    }
    return pack;
}

void FunctionProblem::add_stored(Pack& pack) {
    std::vector<Test> unanswered;
    for (const problems::StoredTest& stored : files_.tests) {
        Test test{.input = {},
                  .answer = stored.answer ? compact(parse_loosely(*stored.answer)) + "\n" : "",
                  .origin = Origin::test};
        try {
            test.input = input_from(arguments_in(stored.input, statement_));
        } catch (const Failure& failure) {
            throw Failure(verbatim(printable(stored.name) + ": ") + failure.message());
        }
        (stored.answer ? pack.round.tests : unanswered).push_back(std::move(test));
    }
    add_answered(std::move(unanswered), pack);
}

std::vector<Test> FunctionProblem::generated(std::uint64_t seed) {
    constexpr std::uint64_t count = 100;
    constexpr std::int64_t generator_ms = 10'000;
    const problems::Order order{*files_.generator};
    const problems::Built built = std::move(toolchain_.build({&order, 1})[0]);
    if (!built.helper) throw Failure(built.trouble);
    std::vector<problems::Call> calls;
    for (std::uint64_t nth = 1; nth <= count; ++nth)
        calls.push_back({.arguments = {std::to_string((seed - 1) % 1'000'000 * count + nth)}});
    std::vector<std::string> inputs;
    const std::string name = printable(order.code.name);
    for (const judge::Run& run : built.helper->run_all(calls, generator_ms)) {
        if (!run.succeeded())
            throw Failure(say("the generator {0} fails: {1}", "생성기({0})가 실패했습니다: {1}",
                              name, problems::how_it_failed(run)));
        try {
            inputs.push_back(input_from(arguments_in(run.output, statement_)));
        } catch (const Failure& failure) {
            throw Failure(say("what the generator {0} prints is no input: {1}",
                              "생성기({0})의 출력이 입력 형식에 맞지 않습니다: {1}", name,
                              failure.message()));
        }
    }
    std::vector<Test> tests;
    for (std::string& input : as_set(std::move(inputs)))
        tests.push_back({std::move(input), {}, Origin::generator});
    return tests;
}

void FunctionProblem::add_answered(std::vector<Test> tests, Pack& pack, bool are_tiny) {
    if (tests.empty()) return;
    const bool are_guesses = tests[0].origin >= Origin::inferred;
    std::ranges::stable_sort(tests, {}, test_weight);
    std::vector<std::string_view> inputs;
    inputs.reserve(tests.size());
    for (const Test& test : tests) inputs.push_back(test.input);
    std::vector<Ruling> found = rulings(inputs, are_tiny);
    std::vector<judge::Loss> losses;
    std::int64_t kept = 0;
    for (std::size_t nth = 0; nth < tests.size(); ++nth) {
        Test& test = tests[nth];
        if (found[nth].objection) {
            judge::add_loss(losses, *found[nth].objection);
            continue;
        }
        constexpr std::int64_t most_tiny_ms = 150;
        test.answer = std::move(found[nth].answer);
        test.has_answer = !files_.references.empty();
        test.cost = test.input.size() > most_short_bytes ? Cost::large
                    : found[nth].cpu_ms > most_tiny_ms   ? Cost::slow_search
                                                         : Cost::tiny;
        pack.reference_ms = std::max(pack.reference_ms, found[nth].cpu_ms);
        pack.round.tests.push_back(std::move(test));
        ++kept;
    }
    // Our own guesses are no tests that the problem has lost: the examples still give a verdict.

    if (!are_guesses || (2 * kept >= std::ssize(tests) && !files_.references.empty())) {
        pack.round.losses = losses;
    } else if (2 * kept < std::ssize(tests) && std::ssize(tests) > 20) {
        const judge::Loss& most = *std::ranges::max_element(losses, {}, &judge::Loss::count);
        pack.round.caveats.push_back(
            {"few-inputs",
             say("Most of the inputs that we made were left out, so a pass says less than usual: "
                 "{0}.",
                 "만든 입력 대부분을 뺐으므로 통과해도 평소보다 믿기 어렵습니다: {0}.",
                 most.cause)});
    }
}

}  // namespace unstuck::functions
