// The judge's view of a problem: a built-in puzzle, a folder, or a few lambdas in a test.
// One thread at a time calls it. A member throws Failure when the problem itself is broken.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/remark.hpp"
#include "kit/hunt/cost.hpp"
#include "kit/picture/scene.hpp"

namespace unstuck::judge {

enum class Origin { hunt, sample, test, generator, validator };

struct Test {
    std::string input;
    std::string answer;
    Origin origin = Origin::hunt;
    Cost cost = Cost::tiny;
    Text purpose{};  // a phrase: "the only best plan uses the last row"
};

struct ProblemInfo {
    std::string name;  // as the command line takes it
    Text title;
    double time_limit_seconds = 0;
    std::int64_t memory_limit_mib = 0;
    bool is_built_in = false;  // and so every answer is one integer
};

// A wrong reading of the rules, as a program.
struct Mistake {
    std::string id;
    Text text;  // "behaves like a program that ...", without a full stop
    // What such a program prints; nothing where that cannot be told quickly.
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
    virtual std::vector<Test> tests(std::uint64_t seed, int round) = 0;

    // Nothing when the input is illegal or its answer cannot be trusted.
    virtual std::optional<std::string> answer(std::string_view input) = 0;
    virtual bool accepts(const Test& test, std::string_view output) = 0;

    // A pasted input laid out as an online judge would give it. Throws InputError if it is illegal.
    virtual std::string tidied(std::string_view text) { return std::string(text); }

    // Strictly smaller inputs, boldest first. Taking any of them again and again comes to an end.
    virtual std::vector<std::string> smaller(std::string_view /*input*/) { return {}; }

    // What limits the worth of a verdict, such as having only samples.
    virtual std::vector<Remark> caveats() { return {}; }

    virtual std::vector<Mistake> mistakes() { return {}; }
    // Small tests on which any two mistakes, and each mistake and the truth, differ.
    virtual std::vector<Test> probes() { return {}; }

    // A phrase: "a path of 328,000 blocks with 2 supports".
    virtual Text describe(std::string_view input);
    virtual std::optional<Illustration> illustrate(std::string_view /*input*/,
                                                   bool /*with_search*/) {
        return std::nullopt;
    }
};

}  // namespace unstuck::judge
