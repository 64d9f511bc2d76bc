#pragma once

#include "judge/hunt.hpp"
#include "judge/judgement.hpp"
#include "judge/options.hpp"
#include "judge/program.hpp"

namespace unstuck::judge {

// What an earlier judging of the same file ended with.
struct LastFailure {
    Test test;
    Verdict verdict = Verdict::wrong_answer;
    std::optional<std::string> original_input{};

    void visit(auto& stream) { stream(test, verdict, original_input); }
};

// Nothing for a failure that should not go first: a time-out is slow to repeat, and a doubt stands
// only after all the problem's own tests have passed.
std::optional<LastFailure> last_failure_of(const Judgement& judgement);

using OnCounterexample = std::function<void(const Judgement& so_far)>;

// Builds, hunts, shrinks and diagnoses. The tests are made once and serve every program.
class Judge {
public:
    Judge(Problem& problem, Options options)
        : problem_(problem), options_(std::move(options)), suite_(problem, options_) {}
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;

    // Throws Failure when the program cannot be judged at all, and Interrupted after Ctrl-C.
    // While the program fails `last` as it did before, nothing else is tried.
    // `on_counterexample` sees the judgement as soon as the failing input is settled.
    Judgement judge(Program& program, const std::optional<LastFailure>& last = {},
                    const OnCounterexample& on_counterexample = {});

private:
    std::optional<std::string> build(Program& program);
    HuntResult find_failure(Program& program, const std::optional<LastFailure>& last);
    void reject(Program& program, const Trial& failure, const std::optional<LastFailure>& last,
                const OnCounterexample& on_counterexample, Judgement& judgement);

    Problem& problem_;
    Options options_;
    TestSuite suite_;
    std::vector<Test> earlier_failures_;  // the latest first
};

}  // namespace unstuck::judge
