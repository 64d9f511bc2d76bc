#pragma once

#include "judge/hunt.hpp"
#include "judge/judgement.hpp"
#include "judge/options.hpp"
#include "judge/program.hpp"

namespace unstuck::judge {

// Builds, hunts, shrinks and diagnoses. The tests are made once and serve every program.
class Judge {
public:
    Judge(Problem& problem, Options options)
        : problem_(problem), options_(std::move(options)), suite_(problem, options_) {}
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;

    // Throws Failure when the program cannot be judged at all, and Interrupted after Ctrl-C.
    Judgement judge(Program& program);

private:
    std::optional<std::string> build(Program& program);
    HuntResult find_failure(Program& program);
    void explain_failure(Program& program, const Trial& failure, Judgement& judgement);

    Problem& problem_;
    Options options_;
    TestSuite suite_;
    std::vector<Test> earlier_failures_;  // the latest first
};

}  // namespace unstuck::judge
