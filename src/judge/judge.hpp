#pragma once

#include <filesystem>
#include <vector>

#include "judge/judgement.hpp"
#include "judge/options.hpp"
#include "kit/puzzle.hpp"

namespace unstuck::judge {

class Program;
struct Hunt;

// Builds, hunts, shrinks and diagnoses. The tests are made once and serve every program.
class Judge {
public:
    Judge(const Puzzle& puzzle, Options options);

    // Throws Failure when the program cannot be judged at all, and Interrupted after Ctrl-C.
    Judgement judge(const std::filesystem::path& source);
    // The same, but a Failure becomes a judgement with no verdict.
    Judgement judge_or_excuse(const std::filesystem::path& source);

private:
    void make_tests();
    void explain_failure(Program& program, Trial failure, Judgement& judgement) const;
    void review_pass(Program& program, const Hunt& result, Judgement& judgement) const;
    void show_stage(const Text& stage) const;

    const Puzzle& puzzle_;
    Options options_;
    std::vector<TestCase> tests_;
};

}  // namespace unstuck::judge
