#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "judge/test_suite.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

struct Verification {
    std::int64_t tests = 0;  // passed
    const Test* refuted_by = nullptr;
    bool is_too_slow = false;
};

// An edit counts only when it passes the whole hunt, and the tiny tests of a seed that played no
// part in choosing it.
class Verifier {
public:
    Verifier(TestSuite& suite, const Options& options) : suite_(suite), options_(options) {}

    Verification verify(Program& edited);

private:
    void gather_tests();

    TestSuite& suite_;
    const Options& options_;
    std::deque<Test> fresh_;
    std::vector<const Test*> tests_;  // cheapest first
};

}  // namespace unstuck::judge
