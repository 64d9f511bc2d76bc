#include "problems/function/function_problem.hpp"

#include <algorithm>
#include <cmath>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "input/shrinker.hpp"
#include "judge/trial.hpp"
#include "problems/function/differences.hpp"
#include "problems/function/prose.hpp"
#include "problems/function/walker.hpp"

namespace unstuck::functions {
namespace {

using judge::Origin;
using judge::Test;

// Programmers allows each test of correctness this long, in any language.
constexpr std::int64_t site_limit_ms = 10'000;
constexpr std::int64_t reference_limit_ms = 2'000;

// How much longer than C the language takes over the same loops, roughly.
std::int64_t slowness_of(Syntax syntax) {
    return syntax == Syntax::python ? 10 : syntax == Syntax::c || syntax == Syntax::cpp ? 1 : 2;
}

// A signature with the table's own order shows that another has merely exchanged two names.
FunctionFiles adapted(FunctionFiles files) {
    std::vector<Source> sources = files.references;
    if (files.learner) sources.push_back(*files.learner);
    std::vector<Signature> signatures;
    for (const Source& source : sources) {
        if (auto signature = signature_of(source.text, source.syntax))
            signatures.push_back(*signature);
    }
    const bool is_in_order = std::ranges::any_of(signatures, [&](const Signature& signature) {
        return std::ranges::equal(signature.parameters, files.statement.parameters, {},
                                  &Parameter::name);
    });
    for (Signature& signature : signatures) {
        for (Parameter& parameter : signature.parameters)
            parameter.name = is_in_order ? "" : parameter.name;
        adapt_to(signature, files.statement);
    }
    return files;
}

}  // namespace

FunctionProblem::FunctionProblem(FunctionFiles files, problems::Toolchain& toolchain,
                                 problems::Store& store)
    : files_(adapted(std::move(files))),
      statement_(files_.statement),
      assumptions_(files_.constraints ? assumptions_of(statement_, *files_.constraints)
                                      : assumptions_of(statement_)),
      toolchain_(toolchain),
      store_(store),
      panel_(statement_, files_.references, files_.validator, files_.tolerance, toolchain) {
    info_ = {.name = statement_.name,
             .title = verbatim(statement_.title.empty() ? statement_.name : statement_.title),
             .time_limit_seconds = site_limit_ms / 1000.0,
             .memory_limit_mib = 2048,
             .has_allowances = false};
    info_.function.emplace().parameters = statement_.parameters;
    std::ranges::copy_if(assumptions_.unread, std::back_inserter(promises_), is_promise);

    if (!files_.validator && !promises_.empty()) {
        info_.function->unsure_because =
            say("we could not read \"{0}\"", "\"{0}\" 조건을 이해하지 못했습니다",
                printable(promises_[0], 120));
    }

    // Only for its fingerprint. The statement takes the checker's place.
    problems::Bundle bundle;
    problems::Code prose{"", assumptions_text(assumptions_, statement_).english +
                                 joined(statement_.description, "\n")};
    for (const Example& example : statement_.examples) {
        const std::string input = input_from(example.arguments);
        answers_[input] = compact(example.answer) + "\n";
        prose.text += input + *answers_[input];
    }
    prose.text +=
        formatted("{} {} {}", files_.tolerance, assumptions_.are_vouched_for, toolchain.name());
    bundle.checker = prose;
    bundle.tests = files_.tests;
    for (const Source& reference : files_.references) {
        bundle.references.push_back({reference.name, reference.text});
        info_.function->references.push_back(reference.name);
        returns_int_ |= required_signature(reference).result.is_32_bits;
    }
    if (files_.validator)
        bundle.validators.push_back({files_.validator->name, files_.validator->text});
    if (files_.generator) bundle.generators.push_back(*files_.generator);
    fingerprint_ = problems::fingerprint_of(bundle);
}

std::unique_ptr<judge::Program> FunctionProblem::open(const Source& source,
                                                      const OpenProgram& open_program) {
    const Signature signature = required_signature(source);
    check_fit(signature, source.name, statement_);
    returns_int_ |= signature.result.is_32_bits;
    info_.function->takes_lines = signature.name != "solution";
    Calling calling{.answers = [this](auto inputs) { return answers(inputs); }};
    if (!files_.has_time_limit)
        calling.cpu_ms = [this, syntax = source.syntax] { return time_limit_ms(syntax); };
    return open_function(source, signature, open_program, std::move(calling));
}

// Generous, since two accepted programs differ by much: it is to catch a worse order of growth.
std::int64_t FunctionProblem::time_limit_ms(Syntax syntax) const {
    if (files_.references.empty()) return site_limit_ms;
    constexpr std::int64_t factor = 20;
    constexpr std::int64_t least_ms = 3000;
    const std::int64_t handicap =
        std::max<std::int64_t>(1, slowness_of(syntax) / slowness_of(files_.references[0].syntax));
    const std::int64_t seconds = (factor * handicap * reference_ms_ + 999) / 1000;
    return std::clamp(1000 * seconds, least_ms, site_limit_ms);
}

const input::Shape* FunctionProblem::shape() {
    if (shape_) return &*shape_;
    std::vector<std::string> inputs;
    inputs.reserve(statement_.examples.size());
    for (const Example& example : statement_.examples)
        inputs.push_back(input_from(example.arguments));
    const std::vector<std::string_view> views(inputs.begin(), inputs.end());
    return &shape_.emplace(walker_for(assumptions_.constraints, Schema(statement_)), views);
}

std::vector<Ruling> FunctionProblem::rulings(std::span<const std::string_view> inputs,
                                             bool are_tiny) {
    std::vector<Ruling> found = panel_.rulings(
        inputs, std::max(are_tiny ? 0 : reference_limit_ms, panel_.short_limit_ms()));
    for (Ruling& ruling : found) {
        if (ruling.objection || is_plausible(ruling.answer)) continue;
        ruling.objection = {
            "answer-unlike-examples",
            {"the reference's answer is unlike any in the examples, so they may be illegal",
             "정답 코드의 답이 예제의 답과 너무 달라 조건에 어긋난 입력일 수 있습니다"}};
    }
    return found;
}

// On an input that breaks a promise, a reference often returns what it started with: 0, -1,
// nothing.
bool FunctionProblem::is_plausible(const std::string& answer) const {
    if (answer.empty() || answer.size() > most_short_bytes || files_.generator) return true;
    const std::optional<Value> value = parse_json(answer);
    if (!value || holds_any(answer, {"undefined", "NaN"})) return false;
    const ValueType type = statement_.answer_type().value_or(ValueType{.depth = -1});
    // JavaScript is among the sites' languages, and counts no further.
    constexpr double most_exact = 9007199254740991;
    if (type.depth >= 0 && value->is_array() != (type.depth > 0)) return false;
    if (assumptions_.are_vouched_for) return true;
    if (!is_within(*value, most_exact)) return false;
    if (promises_.empty()) return true;
    const auto sign_of = [](const Value& one) {
        if (one.is_number()) return one < 0 ? -1 : one == 0 ? 0 : 1;
        return one.is_boolean() || length_in(one) > 0 ? 1 : 0;
    };
    return sign_of(*value) > 0 ||
           std::ranges::any_of(statement_.examples, [&](const Example& example) {
               return sign_of(example.answer) == sign_of(*value);
           });
}

std::vector<std::optional<std::string>> FunctionProblem::answers(
    std::span<const std::string_view> inputs) {
    std::vector<std::string_view> unknown;
    std::ranges::copy_if(inputs, std::back_inserter(unknown),
                         [&](auto input) { return !answers_.contains(input); });
    std::vector<Ruling> found = unknown.empty() ? std::vector<Ruling>{} : rulings(unknown, false);
    for (std::size_t nth = 0; nth < found.size(); ++nth)
        answers_.emplace(unknown[nth], found[nth].objection
                                           ? std::nullopt
                                           : std::optional(std::move(found[nth].answer)));
    std::vector<std::optional<std::string>> known;
    for (const std::string_view input : inputs) known.push_back(answers_.find(input)->second);
    for (const std::string_view input : unknown) {
        if (input.size() > most_short_bytes) answers_.erase(std::string(input));
    }
    return known;
}

std::optional<std::string> FunctionProblem::answer(std::string_view input) {
    return answers({&input, 1})[0];
}

bool FunctionProblem::accepts(const Test& test, std::string_view output) {
    if (test.answer.empty() || same_output(output, test.answer, files_.tolerance)) return true;
    // Where the site's function returns an int, an input with a greater answer is none of the
    // site's.
    constexpr double most_int = 2147483647;
    return returns_int_ && test.origin == Origin::inferred &&
           !is_within(parse_json(test.answer).value_or(0), most_int);
}

// A smaller input that needs no answer has not been before the validator yet.
std::optional<judge::Loss> FunctionProblem::doubt_about(const Test& test) {
    const std::string_view input = test.input;
    if (test.has_answer || !files_.validator) return std::nullopt;
    return panel_.rulings({&input, 1}, site_limit_ms)[0].objection;
}

std::string FunctionProblem::tidied(std::string_view text) {
    const Arguments arguments =
        arguments_in(source_from("", Syntax::other, std::string(text)).text, statement_);
    const Constraint* broken =
        assumptions_.are_vouched_for ? first_broken(assumptions_.constraints, arguments) : nullptr;
    if (broken != nullptr) {
        throw Failure(say("this input breaks `{0}`", "이 입력은 `{0}` 조건에 어긋납니다",
                          printable(constraint_text(*broken, Schema(statement_)), 120)));
    }
    const std::string input = input_from(arguments);
    // The user has chosen it, so the reference's answer stands however odd it looks.
    const std::string_view view = input;
    if (!answers_.contains(input)) {
        const Ruling ruling = panel_.rulings({&view, 1}, site_limit_ms)[0];
        if (!ruling.objection) answers_[input] = ruling.answer;
        reference_ms_ = ruling.cpu_ms;
    }
    return input;
}

std::vector<std::string> FunctionProblem::smaller(std::string_view input) {
    // A failure on an input that we were given is sure. A smaller one might be illegal, unless the
    // user has said what is legal.
    const bool is_vouched =
        (assumptions_.are_vouched_for || files_.validator) && !files_.references.empty();
    if (given_.contains(std::hash<std::string_view>()(input)) && !is_vouched) return {};
    return input::smaller_inputs(*shape(), input);
}

Text FunctionProblem::describe(std::string_view input) {
    const Arguments arguments = arguments_from(input).value_or(Arguments{});
    std::vector<std::string> parts;
    for (std::size_t nth = 0; nth < std::min(arguments.size(), statement_.parameters.size());
         ++nth) {
        constexpr std::size_t most_characters = 40;
        const Value& value = arguments[nth];
        const std::string& name = statement_.parameters[nth];
        const bool is_long = length_in(value) > 10 || compact(value).size() > most_characters;
        parts.push_back(is_long ? formatted("len({}) = {}", name, with_commas(length_in(value)))
                                : name + " = " + printable(spaced(value)));
    }
    return verbatim(joined(parts, ", "));
}

std::vector<Remark> FunctionProblem::remarks_on(const judge::Trial& failure) {
    std::vector<Remark> remarks;
    if (failure.verdict == judge::Verdict::wrong_answer) {
        if (auto remark =
                difference_remark(failure.run.output, failure.test.answer, files_.tolerance))
            remarks.push_back(*remark);
    }
    if (failure.verdict == judge::Verdict::time_limit && !files_.has_time_limit) {
        remarks.push_back(
            {"time-by-reference",
             files_.references.empty()
                 ? Text{"The site publishes no limits of time. With no reference to measure by, it "
                        "was given 10 s.",
                        "사이트는 제한 시간을 공개하지 않습니다. 견줄 정답 코드가 없어 10초를 "
                        "기준으로 삼았습니다."}
                 : say("The site publishes no limits of time, so this one is measured by the "
                       "reference, whose slowest test took {0:.2f} s.",
                       "사이트는 제한 시간을 공개하지 않으므로 정답 코드의 시간을 기준으로 "
                       "삼았습니다. 정답 코드는 가장 느린 테스트에서 {0:.2f}초가 걸렸습니다.",
                       reference_ms_ / 1000.0),
             {},
             RemarkKind::made_input});
    }
    if (failure.test.origin != Origin::inferred) return remarks;
    std::vector<std::string> lines;
    for (const Constraint& constraint : assumptions_.constraints)
        lines.push_back(printable(constraint_text(constraint, Schema(statement_)), 70));
    Text text = say("Assumed: {0}.", "가정한 조건: {0}.", joined(lines, "; "));
    for (std::size_t nth = 0; nth < std::min<std::size_t>(promises_.size(), 3); ++nth)
        text = text + say("\nNot understood: {0}", "\n이해하지 못한 조건: {0}",
                          printable(promises_[nth], 120));
    remarks.push_back(
        {"made-input",
         text + Text{"\nIf that input is legal, your program is wrong. If it is not, correct what "
                     "`unstuck show --examples` prints, and pass it as --constraints.",
                     "\n이 입력이 문제의 조건에 맞다면 코드가 틀린 것입니다. 맞지 않다면 `unstuck "
                     "show --examples`의 출력을 고쳐 --constraints로 넘기세요."},
         {},
         RemarkKind::made_input});
    return remarks;
}

}  // namespace unstuck::functions
