// A program's runs on a few hundred short inputs, about half of them near ones that it fails.
// Explanations are read off these.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/random.hpp"
#include "input/tree.hpp"
#include "judge/diagnosis/named_values.hpp"
#include "judge/test_suite.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

// For one run on a short input. With less, runs would not share a process.
inline constexpr std::int64_t sample_ms = 400;

struct Sample {
    Trial trial;
    input::Fields fields;       // as the shape reads them
    input::Fields arguments{};  // of a function, whose shape knows numbers alone

    [[nodiscard]] const input::Fields& named() const {
        return arguments.empty() ? fields : arguments;
    }
    [[nodiscard]] bool fails() const { return trial.verdict != Verdict::accepted; }
};

class Survey {
public:
    // Whether an input, which has no answer yet, is on one side of a condition.
    using Side = std::function<bool(const Sample&)>;

    // Runs the inputs next to the failing one.
    Survey(const Trial& witness, Program& program, TestSuite& suite, const Options& options);

    // The problem's own tests, and then mutants of all that has been run.
    void widen();
    // New inputs, first of all those that a mutation has taken across the line that `side` draws.
    // Returns how many were run.
    std::size_t challenge(const Side& side);

    // The failing input comes first. The samples stay where they are.
    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }
    [[nodiscard]] const Sample& witness() const { return samples_.front(); }
    // An even spread of the failing samples, or of the passing ones; fewer if runs are slow.
    [[nodiscard]] std::vector<const Test*> some(bool failing, std::size_t most) const;
    // The fewest words away from the failing input; null when none is near.
    [[nodiscard]] const Sample* nearest_passing() const;
    // The failing input holds several cases, and the program is right on each alone.
    [[nodiscard]] bool fails_only_together() const { return fails_only_together_; }
    // Whether each sample's last line only marks the end of the input.
    [[nodiscard]] bool has_sentinel() const { return has_sentinel_; }

private:
    struct Extent {
        std::size_t bytes;
        std::int64_t number;  // the greatest
    };

    static Extent extent_of(const Sample& sample);
    [[nodiscard]] std::vector<Test> cases_of(const Test& test) const;
    void look_for_cases();
    [[nodiscard]] std::vector<input::Fields> read(const std::vector<Test>& tests) const;
    [[nodiscard]] Sample sample_of(Trial trial, input::Fields fields) const;
    std::optional<Sample> candidate(Test test, input::Fields fields);
    std::vector<Sample> candidates(std::vector<Test> tests, std::size_t most);
    std::vector<Sample> mutants(std::size_t most, const Side& side);
    std::vector<Sample> own_tests(std::size_t most);
    std::size_t run(std::vector<Sample> candidates);

    Program& program_;
    TestSuite& suite_;
    Problem& problem_;
    const Options& options_;
    const input::Shape* shape_;
    Random random_;
    std::deque<Sample> samples_;
    std::unordered_set<std::string> seen_;
    // Where inputs hold several cases, the site that starts one. Samples then hold one case each.
    std::optional<int> case_site_;
    bool has_sentinel_ = false;
    bool fails_only_together_ = false;
    int rounds_drawn_ = 0;
    std::int64_t ms_left_;
    Extent too_slow_{SIZE_MAX, INT64_MAX};
};

}  // namespace unstuck::judge
