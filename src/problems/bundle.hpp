// A problem as plain data. A folder, a package, loose files and a download all load into one.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem.hpp"

namespace unstuck::problems {

using Arguments = std::vector<std::string>;

// One of a problem's programs.
struct Code {
    std::string name;  // for messages; its extension gives the language
    std::string text{};
    std::map<std::string, std::string> companions{};  // headers, modules and scripts, by path
    std::string runtime{};                            // where the extension does not say

    void visit(auto& stream) { stream(name, text, companions, runtime); }
};

// The runtime of a program that brings its own `build` and `run` scripts.
inline constexpr const char* scripted_runtime = "scripts";

struct StoredTest {
    std::string name;
    std::string input{};
    std::optional<std::string> answer{};
    judge::Origin origin = judge::Origin::test;
    std::optional<Code> printer{};  // prints the input, which is too long to store
    int group = 0;

    void visit(auto& stream) { stream(name, input, answer, origin, printer, group); }
};

// How some of the tests are checked, where that is not the same for all.
struct Group {
    judge::Comparison comparison{};
    Arguments checker_arguments{};
    std::map<std::string, Arguments> validator_arguments{};  // by name; "" stands for all

    void visit(auto& stream) { stream(comparison, checker_arguments, validator_arguments); }
};

// The time limit is the least multiple of `step_seconds` that is `factor` times the slowest
// reference's time or more.
struct DerivedLimit {
    double factor = 5;
    double step_seconds = 1;

    void visit(auto& stream) { stream(factor, step_seconds); }
};

// How validators and checkers are called, and what their exit statuses mean.
enum class Convention { testlib, kattis };

struct Bundle {
    judge::ProblemInfo info{
        .name = {}, .title = {}, .time_limit_seconds = 2, .memory_limit_mib = 512};
    std::optional<DerivedLimit> derived_limit{};
    std::string link{};
    Convention convention = Convention::testlib;
    bool is_output_only = false;
    bool needs_checker = false;      // several outputs may be right
    std::vector<Code> references{};  // the first that works gives the answers
    std::vector<Code> generators{};
    std::vector<Code> validators{};
    std::optional<Code> checker{};
    std::vector<StoredTest> tests{};
    std::vector<Group> groups{};    // the first also serves the inputs that are made
    std::string testlib{};          // the real testlib.h, when there is one
    std::optional<Text> refusal{};  // why it cannot be judged, whatever is added to it

    [[nodiscard]] Group group(int index) const {
        return groups.empty() ? Group{info.comparison} : groups.at(index);
    }

    void visit(auto& stream) {
        stream(info, derived_limit, link, convention, is_output_only, needs_checker, references,
               generators, validators, checker, tests, groups, testlib, refusal);
    }
};

// Its own refusal, or what it lacks.
std::optional<Text> obstacle_of(const Bundle& bundle);

// Numbers within `tolerance`, absolute or relative, are equal. That takes the place of a checker.
void allow_tolerance(Bundle& bundle, double tolerance);

// Changes with any of its content.
std::string fingerprint_of(const Bundle& bundle);

}  // namespace unstuck::problems
