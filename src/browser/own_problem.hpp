#pragma once

#include <optional>

#include "browser/worker_program.hpp"
#include "judge/options.hpp"

namespace unstuck::browser {

// A problem from what the user has pasted: tests, or a reference with a generator, or both.
class OwnProblem final : public judge::Problem {
public:
    // Builds the two programs, or throws Failure.
    OwnProblem(const Json& given, const judge::Options& options);

    [[nodiscard]] const judge::ProblemInfo& info() const override { return info_; }
    [[nodiscard]] int standard_rounds() const override { return 2; }
    // The pasted tests, then the generator's.
    std::vector<judge::Test> tests(std::uint64_t seed, int round) override;
    std::optional<std::string> answer(std::string_view input) override;
    bool accepts(const judge::Test& test, std::string_view output) override;

private:
    std::vector<judge::Test> generated(std::uint64_t first_seed);

    const judge::Options& options_;
    judge::ProblemInfo info_;
    std::optional<WorkerProgram> reference_;
    std::optional<WorkerProgram> generator_;
    std::vector<judge::Test> pasted_;
};

}  // namespace unstuck::browser
