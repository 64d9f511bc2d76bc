// The quick tests that edited copies face before the whole hunt.
#pragma once

#include <vector>

#include "judge/test_suite.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

inline constexpr std::size_t largest_batch = 80;  // of copies

struct Score {
    int mended = 0;
    int broken = 0;
    const Test* still_failing = nullptr;  // the first
};

// The tiny tests that one program fails, and a spread of those that it passes.
class Screening {
public:
    Screening(Program& program, const Test& witness, Verdict verdict, TestSuite& suite);

    [[nodiscard]] const Test& witness() const { return *failing_.front(); }
    [[nodiscard]] int failures() const { return static_cast<int>(failing_.size()); }
    // For one run of a copy on the witness. Copies are not optimised, and many never end.
    [[nodiscard]] std::int64_t witness_ms() const { return witness_ms_; }
    // How many copies to ask for at once.
    [[nodiscard]] std::size_t most_copies() const { return most_copies_; }

    // For a copy that passes the witness. It stops at the first test that the copy breaks.
    [[nodiscard]] Score score(Program& copy) const;

    // A test on which the whole hunt has caught a copy out goes first from now on.
    void add_telling(const Test& test) { passing_.insert(passing_.begin(), &test); }

private:
    void allow_for_globals(std::int64_t least_peak_bytes);

    Problem& problem_;
    std::vector<const Test*> failing_;
    std::vector<const Test*> passing_;
    std::int64_t witness_ms_ = 0;
    std::size_t most_copies_ = largest_batch;
};

}  // namespace unstuck::judge
