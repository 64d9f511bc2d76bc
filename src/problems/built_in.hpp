#pragma once

#include "judge/problem.hpp"
#include "kit/puzzle.hpp"

namespace unstuck::problems {

// One of our puzzles as a problem: the solver gives the answers, and the test plan all the rest.
class BuiltIn final : public judge::Problem {
public:
    explicit BuiltIn(const Puzzle& puzzle);

    [[nodiscard]] const judge::ProblemInfo& info() const override { return info_; }
    judge::Round tests(std::uint64_t seed, int round) override;
    std::optional<std::string> answer(std::string_view input) override;
    bool accepts(const judge::Test& test, std::string_view output) override;
    std::string tidied(std::string_view text) override;
    std::vector<std::string> smaller(std::string_view input) override;
    std::vector<judge::Model> models(int mistakes) override;
    std::optional<SpeedGuide> speed_guide() override { return puzzle_.test_plan().speed_guide(); }
    std::vector<judge::Test> probes() override;
    Text describe(std::string_view input) override;
    std::optional<judge::Illustration> illustrate(std::string_view input,
                                                  bool with_search) override;

private:
    const Puzzle& puzzle_;
    judge::ProblemInfo info_;
};

}  // namespace unstuck::problems
