#pragma once

#include <optional>
#include <vector>

#include "judge/judgement.hpp"
#include "judge/last_line.hpp"
#include "judge/test_suite.hpp"

namespace unstuck::judge {

// Works out a failure in two steps, so that the input can be shown before the cause is known.
class Diagnosis {
public:
    // Settles on the input to show: the smallest, for the most telling kind of failure.
    Diagnosis(const Trial& failure, std::int64_t tests_run, Program& program, TestSuite& suite,
              const Options& options);

    [[nodiscard]] Counterexample counterexample() const;

    // Adds the causes, likeliest first, the nearest passing input and any trace that was asked for.
    // A fault of the problem or of ours on the way becomes a warning.
    void explain(Judgement& judgement);

private:
    Program& examined() { return is_chatty_ ? last_line_ : program_; }
    void look_behind(std::int64_t tests_run);
    void name_mistakes();
    void explain_time_out();
    void explain_other_failure(Counterexample& shown);
    void add(const std::optional<Remark>& remark);

    Program& program_;
    LastLine last_line_;
    TestSuite& suite_;
    Problem& problem_;
    const Options& options_;
    Trial trial_;
    std::string first_input_;  // before shrinking
    bool is_chatty_ = false;   // its last line alone is examined
    bool is_endless_ = false;
    std::optional<Remark> hider_;  // the failure that came first, and hid this one
    std::vector<Remark> remarks_;
};

}  // namespace unstuck::judge
