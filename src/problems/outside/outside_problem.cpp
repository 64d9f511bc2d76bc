#include "problems/outside/outside_problem.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "problems/grammar/shrinker.hpp"
#include "problems/outside/own_tests.hpp"
#include "source/source.hpp"

namespace unstuck::problems {
namespace {

using judge::Origin;
using judge::Test;

// So the first failure is also the shortest of many.
std::vector<Test> samples_then_shortest(std::vector<Test> tests) {
    std::ranges::stable_sort(tests, {}, [](const Test& test) {
        return std::pair(test.origin != Origin::sample, test.input.size());
    });
    return tests;
}

}  // namespace

std::string tidied_input(std::string_view text) {
    return judge::without_trailing_blanks(source_from("", Syntax::other, std::string(text)).text) +
           '\n';
}

OutsideProblem::OutsideProblem(ProblemFiles files, bool sandboxed, int threads)
    : files_(std::move(files)), programs_(files_, sandboxed, threads) {}

void OutsideProblem::prepare() {
    if (files_.refusal)
        throw Failure(say("{0} cannot be judged: {1}", "{0} 문제는 채점할 수 없습니다: {1}",
                          printable(files_.info.name), *files_.refusal));
    given_ = tests_with_answers(files_, programs_);
    if (files_.has_time_limit || files_.layout != Layout::kattis || files_.references.empty())
        return;
    // As the format has it: five times what an accepted solution needs, in whole seconds.
    std::vector<native::Call> calls;
    calls.reserve(given_.size());
    for (const Test& test : given_)
        calls.push_back({.helper = programs_.reference(), .input = test.input});
    std::int64_t slowest_ms = 1;
    for (const judge::Run& run : programs_.runner().run(calls))
        slowest_ms = std::max(slowest_ms, run.cpu_ms);
    files_.info.time_limit_seconds = std::ceil(5 * slowest_ms / 1000.0);
}

std::vector<Test> OutsideProblem::tests(std::uint64_t seed, int round) {
    if (round == 0) return own_tests(seed);
    if (files_.references.empty()) return {};
    if (round >= standard_rounds()) {
        std::vector<Test> tests = generated_tests(programs_, Random(seed).next() + round);
        if (tests.empty() && maker_) tests = made_tests(maker_->small_inputs());
        return samples_then_shortest(std::move(tests));
    }
    const grammar::Grammar* grammar = learned_grammar();
    if (grammar == nullptr) return {};
    if (round == 1) maker_.emplace(*grammar, seed);
    return made_tests(round == 1 ? maker_->small_inputs() : maker_->large_inputs());
}

std::vector<Test> OutsideProblem::own_tests(std::uint64_t seed) {
    std::vector<Test> tests = given_;
    // A package holds every answer itself, and its accepted solutions may be partly right or slow.
    if (!files_.references.empty() && files_.layout != Layout::kattis) {
        programs_.build_test_makers();
        check_reference(tests);
        std::ranges::move(tests_without_answers(files_, programs_), std::back_inserter(tests));
        std::ranges::move(generated_tests(programs_, seed), std::back_inserter(tests));
    }
    tests = samples_then_shortest(std::move(tests));
    tests_beyond_samples_ = tests.size() - std::ranges::count(tests, Origin::sample, &Test::origin);
    if (tests.empty() && (learned_grammar() == nullptr || this->tests(seed, 1).empty())) {
        throw Failure(say("{0} cannot be judged: it gives no input to try",
                          "{0} 문제는 채점할 수 없습니다: 넣어 볼 입력이 없습니다",
                          printable(files_.info.name)));
    }
    constexpr std::size_t most_examples = 30;
    for (std::size_t index = 0; !grammar_ && index < tests.size();
         index += 1 + tests.size() / most_examples) {
        if (tests[index].input.size() < 20'000) examples_.push_back(tests[index].input);
    }
    return tests;
}

void OutsideProblem::check_reference(const std::vector<Test>& tests) {
    for (const Test& test : tests) {
        if (test.cost != Cost::tiny) continue;
        const judge::Run run =
            programs_.runner().run({.helper = programs_.reference(), .input = test.input});
        if (run.succeeded() && accepts(test, run.output)) continue;
        throw Failure(say(
            "the reference {0} fails its own test {1}, so there is no verdict: {2}",
            "정답 코드({0})가 문제의 테스트({1})를 통과하지 못해 채점하지 못했습니다: {2}",
            programs_.reference()->name, test.purpose,
            run.succeeded() ? Text{"its answer differs", "답이 다릅니다"} : how_it_failed(run)));
    }
}

std::vector<Test> OutsideProblem::made_tests(const std::vector<std::string>& inputs) {
    // A validator does not know of promises such as "the answer is small", and an input that
    // troubles the reference probably breaks one.
    const std::int64_t easy_ms = std::llround(files_.info.time_limit_seconds * 1000) * 2 / 3;
    std::vector<Test> tests;
    std::int64_t lost_ms = 0;
    for (std::size_t first = 0; first < inputs.size() && lost_ms < 3 * easy_ms; first += 8) {
        std::vector<native::Call> calls;
        for (const std::string& input :
             std::span(inputs).subspan(first, std::min<std::size_t>(8, inputs.size() - first))) {
            calls.push_back({.helper = programs_.reference(), .input = input, .cpu_ms = easy_ms});
        }
        std::vector<judge::Run> runs = programs_.runner().run(calls);
        for (std::size_t index = 0; index < runs.size(); ++index) {
            judge::Run& run = runs[index];
            lost_ms += run.cpu_ms > easy_ms / 8 ? run.cpu_ms : 0;
            const bool is_easy = run.succeeded() && run.cpu_ms <= easy_ms &&
                                 run.peak_bytes < files_.info.memory_limit_mib * judge::mebibyte;
            if (is_easy && !trimmed(run.output).empty())
                tests.push_back({inputs[first + index], std::move(run.output), Origin::validator,
                                 cost_of(calls[index].input, run.cpu_ms)});
        }
    }
    tests_beyond_samples_ += tests.size();
    return samples_then_shortest(std::move(tests));
}

std::optional<std::string> OutsideProblem::answer(std::string_view input) {
    const auto given = std::ranges::find(given_, input, &Test::input);
    if (given != given_.end()) return given->answer;
    if (programs_.reference() == nullptr) return std::nullopt;
    judge::Run run = programs_.runner().run(
        {.helper = programs_.reference(),
         .input = input,
         .cpu_ms = 2000 + std::llround(files_.info.time_limit_seconds * 3000)});
    return run.succeeded() ? std::optional(std::move(run.output)) : std::nullopt;
}

bool OutsideProblem::accepts(const Test& test, std::string_view output) {
    if (files_.checker.empty())
        return !judge::first_difference(output, test.answer, files_.info.comparison);
    // Often this spares building the checker at all.
    if (judge::without_trailing_blanks(output) == judge::without_trailing_blanks(test.answer))
        return true;
    return programs_.checker_accepts(test, output);
}

bool OutsideProblem::vouches_for(const Test& test) {
    if (std::ranges::count(given_, test.input, &Test::input) > 0) return true;
    if (!files_.is_output_only && validate(test.input).objection) return false;
    const bool is_agreed =
        std::ranges::all_of(programs_.other_references(), [&](native::Helper* other) {
            const judge::Run run =
                programs_.runner().run({.helper = other, .input = test.input, .cpu_ms = 5000});
            if (run.ending == judge::Ending::out_of_time)
                return true;  // a slow reference has no opinion
            return run.succeeded() && accepts(test, run.output);
        });
    has_dropped_failure_ |= !is_agreed && test.origin != Origin::validator;
    return is_agreed;
}

ProblemPrograms::Validation OutsideProblem::validate(std::string_view input) {
    ProblemPrograms::Validation validation = programs_.validate(input);
    const grammar::Grammar* grammar = validation.is_checked ? nullptr : learned_grammar();
    if (grammar == nullptr) return validation;
    grammar::Request request = grammar::Grammar::tracing(input);
    request.lists_fields = false;
    const grammar::Reply reply = grammar->ask(std::move(request));
    if (!reply.is_valid()) validation.objection = formatted("it stops at line {}", reply.lines + 1);
    validation.is_checked = true;
    return validation;
}

std::optional<std::string> OutsideProblem::objection(std::string_view input) {
    const ProblemPrograms::Validation validation = validate(input);
    if (!validation.is_checked)
        throw Failure(say("{0} has no validator that runs here",
                          "{0} 문제에는 여기서 실행할 수 있는 validator가 없습니다",
                          printable(files_.info.name)));
    return validation.objection;
}

std::string OutsideProblem::tidied(std::string_view text) {
    if (std::ranges::count(given_, text, &Test::input) > 0) return std::string(text);
    const ProblemPrograms::Validation as_given = validate(text);
    if (as_given.is_checked && !as_given.objection) return std::string(text);
    std::string input = as_given.is_checked
                            ? tidied_input(text)
                            : source_from("", Syntax::other, std::string(text)).text;
    if (const auto objection = validate(input).objection; objection && !files_.is_output_only) {
        throw Failure(say("the problem's validator refuses this input: {0}",
                          "문제의 validator가 이 입력을 거부했습니다: {0}", *objection));
    }
    return input;
}

const grammar::Grammar* OutsideProblem::learned_grammar() {
    native::Helper* validator = programs_.stand_in_validator();
    if (validator != nullptr && validator->trouble) grammar_trouble_ = validator->trouble;
    if (validator == nullptr || validator->trouble) return nullptr;
    if (!grammar_) {
        grammar_.emplace([this, validator](std::string_view bytes) {
            // A validator that is slow to start would hold everything up.
            constexpr std::int64_t budget_ms = 3000;
            if (grammar_ms_ > budget_ms) return std::string();
            judge::Run run =
                programs_.runner().run({.helper = validator, .input = bytes, .cpu_ms = 3000});
            grammar_ms_ += run.cpu_ms;
            return std::move(run.output);
        });
        grammar_->learn(std::vector<std::string_view>(examples_.begin(), examples_.end()));
    }
    grammar_ms_ = 0;
    return &*grammar_;
}

std::vector<std::string> OutsideProblem::smaller(std::string_view input) {
    const grammar::Grammar* grammar = files_.references.empty() ? nullptr : learned_grammar();
    return grammar == nullptr ? std::vector<std::string>{}
                              : grammar::smaller_inputs(*grammar, input);
}

std::vector<Remark> OutsideProblem::caveats(bool has_passed) {
    std::vector<Remark> caveats;
    if (grammar_trouble_) {
        caveats.push_back({"validator-unused",
                           say("No inputs were made from the validator, and none were shrunk: it "
                               "needs more of testlib.h than our stand-in has ({0}).",
                               "validator로 입력을 만들거나 줄이지 못했습니다. 대체 testlib.h에 "
                               "없는 기능을 씁니다({0}).",
                               *grammar_trouble_)});
    }
    if (std::exchange(has_dropped_failure_, false)) {
        caveats.push_back(
            {"references-differ", say("The problem's references disagree on an input that this "
                                      "program failed, so that input was left out.",
                                      "이 프로그램이 틀린 입력 가운데 정답 코드끼리도 답이 다른 "
                                      "것이 있어 그 입력은 뺐습니다.")});
    }
    if (has_passed && tests_beyond_samples_ == 0 && !given_.empty()) {
        caveats.push_back(
            {"samples-only", say("This problem has only its {0} to judge by, so passing says "
                                 "little: most wrong programs pass those too.",
                                 "이 문제에는 예제 {1}개밖에 없어 통과했다고 맞는 풀이라 할 수 "
                                 "없습니다. 틀린 풀이도 대부분 예제는 통과합니다.",
                                 counted(std::ssize(given_), "sample"), given_.size())});
    }
    return caveats;
}

}  // namespace unstuck::problems
