// The judge's view of a problem: a built-in puzzle, a folder, or a few lambdas in a test.
// One thread at a time calls it. A member throws Failure when the problem itself is broken.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/comparison.hpp"

#include <span>
#include "judge/test.hpp"
#include "kit/hunt/edit_kind.hpp"
#include "kit/hunt/speed_guide.hpp"
#include "kit/picture/scene.hpp"
#include "source/remark.hpp"

namespace unstuck::input {
class Shape;
}

namespace unstuck::judge {

struct Trial;

enum class AnswerForm { text, one_integer };

// Of a problem whose solution is a function. An input is one JSON value a line, and so is an
// answer.
struct FunctionInfo {
    std::vector<std::string> parameters{};
    std::vector<std::string> references{};  // the files that give the answers
    Text unsure_because{};                  // a clause, where what we make up may well be illegal
    bool takes_lines = false;               // its site's test box, in place of commas
};

struct ProblemInfo {
    std::string name;  // as the command line takes it
    Text title;
    double time_limit_seconds = 0;
    std::int64_t memory_limit_mib = 0;
    AnswerForm answer_form = AnswerForm::text;
    Origin case_origin = Origin::test;  // of an input that the user gives
    Comparison comparison{};  // tells where an output first differs; accepts() has the last word
    // Where there is no shape: a line of names for the first line's values, and one for each later
    // line's.
    std::string value_names{};
    bool has_allowances = true;  // slower languages get more time and memory
    std::optional<FunctionInfo> function{};
};

// A wrong reading of the rules.
struct Mistake {
    std::string id;
    Text text;  // "behaves like a program that ...", without a full stop
    EditKind remedy = EditKind::other;
};

// A program that changes some of the rules, and what is said of it.
struct Model {
    std::vector<Mistake> mistakes;
    // What it prints; nothing where that cannot be told quickly. An empty text stands for the
    // starting value of its best score, which differs from one program to the next.
    std::function<std::optional<std::string>(std::string_view input)> output;
};

// The right play of one input.
struct Illustration {
    Text moves;  // a phrase to follow the answer; empty when there are none, or too many
    Scene scene;
};

class Problem {
public:
    virtual ~Problem() = default;

    [[nodiscard]] virtual const ProblemInfo& info() const = 0;

    // Tests come in rounds, and a round is made only when the ones before it have passed. Every
    // program faces the standard rounds; later ones hold new tests, or none when there are no more.
    [[nodiscard]] virtual int standard_rounds() const { return 1; }
    virtual Round tests(std::uint64_t seed, int round) = 0;

    // Nothing when the input is illegal or its answer cannot be trusted.
    virtual std::optional<std::string> answer(std::string_view input) = 0;
    // The same for many, which may be far quicker.
    virtual std::vector<std::optional<std::string>> answers(
        std::span<const std::string_view> inputs);
    virtual bool accepts(const Test& test, std::string_view output) = 0;

    // Asked before a failure is reported, so it may be dear. Nothing when the input is surely legal
    // and its answer surely right.
    virtual std::optional<Loss> doubt_about(const Test& /*test*/) { return std::nullopt; }
    bool vouches_for(const Test& test) { return !doubt_about(test); }

    // A pasted input laid out as an online judge would give it. Throws InputError if it is illegal.
    virtual std::string tidied(std::string_view text) { return std::string(text); }

    // Strictly smaller inputs, boldest first. Taking any of them again and again comes to an end.
    virtual std::vector<std::string> smaller(std::string_view /*input*/) { return {}; }

    // Which inputs are legal, and their values' names; null where nothing says.
    virtual const input::Shape* shape() { return nullptr; }

    // What only the problem can say of the failure that is shown.
    virtual std::vector<Remark> remarks_on(const Trial& /*failure*/) { return {}; }

    // The models that make `mistakes` known mistakes at once.
    virtual std::vector<Model> models(int /*mistakes*/) { return {}; }
    // Small tests on which any two mistakes, and each mistake and the truth, differ.
    virtual std::vector<Test> probes() { return {}; }

    // The CPU time that the reference takes.
    virtual std::optional<std::int64_t> reference_ms(std::string_view /*input*/) {
        return std::nullopt;
    }
    virtual std::optional<SpeedGuide> speed_guide() { return std::nullopt; }

    // A phrase: "a path of 328,000 blocks with 2 supports".
    virtual Text describe(std::string_view input);
    virtual std::optional<Illustration> illustrate(std::string_view /*input*/,
                                                   bool /*with_search*/) {
        return std::nullopt;
    }
};

}  // namespace unstuck::judge
