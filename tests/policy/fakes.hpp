// A problem and a program made of functions, for testing the judge with no compiler or process.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "base/format.hpp"
#include "judge/judge.hpp"

namespace unstuck::test {

using Numbers = std::vector<int>;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string line_of(const Numbers& numbers);
int sum_of(const Numbers& numbers);
judge::Run prints(int number);
judge::Run ends_as(judge::Ending ending, std::int64_t cpu_ms = 0);
std::vector<std::string> ids_of(const std::vector<Remark>& remarks);

// Print the sum of a line of numbers from 0 to 20.
class SumProblem : public judge::Problem {
public:
    judge::ProblemInfo about{"sum", {}, 1, 64, judge::AnswerForm::one_integer};
    std::vector<judge::Model> known_models;
    judge::Origin origin = judge::Origin::hunt;
    std::function<bool(const Numbers&)> is_trusted = [](const Numbers&) { return true; };
    std::vector<judge::Loss> losses;  // of each round
    int round_size = 50;
    int rounds_made = 0;

    [[nodiscard]] const judge::ProblemInfo& info() const override { return about; }
    [[nodiscard]] int standard_rounds() const override { return 2; }
    judge::Round tests(std::uint64_t seed, int round) override;
    std::optional<std::string> answer(std::string_view input) override;
    bool accepts(const judge::Test& test, std::string_view output) override {
        return trimmed(output) == trimmed(test.answer);
    }
    std::optional<judge::Loss> doubt_about(const judge::Test& test) override;
    std::vector<std::string> smaller(std::string_view input) override;
    std::vector<judge::Model> models(int mistakes) override {
        return mistakes == 1 ? known_models : std::vector<judge::Model>{};
    }
};

// What a program with this source text does on these numbers.
using Behaviour = std::function<judge::Run(const std::string& text, const Numbers& numbers)>;

class FakeProgram : public judge::Program {
public:
    explicit FakeProgram(Behaviour behaviour, std::string text = "", Syntax syntax = Syntax::python)
        : behaviour_(std::move(behaviour)),
          source_(source_from("main.py", syntax, std::move(text))) {}

    judge::RunLimits allowed{1000, 64 * judge::mebibyte};
    std::optional<std::string> complaints;
    // In place of the behaviour when several inputs share a process.
    std::function<judge::Run(const Numbers&)> when_shared;

    [[nodiscard]] const Source& source() const override { return source_; }
    [[nodiscard]] std::string trace_name() const override { return "main.py"; }
    [[nodiscard]] judge::RunLimits limits() const override { return allowed; }
    std::optional<std::string> build() override { return complaints; }
    void run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
             const judge::OnRun& on_run) override;
    std::vector<std::unique_ptr<Program>> edited(std::span<const std::string> texts) override;

private:
    Behaviour behaviour_;
    Source source_;
};

FakeProgram program_that(const std::function<judge::Run(const Numbers&)>& behaviour);

class Policy : public ::testing::Test {
protected:
    judge::Judgement judged(FakeProgram program) {
        return judge::Judge(problem_, options_).judge(program);
    }

    SumProblem problem_;
    judge::Options options_;
};

}  // namespace unstuck::test
