// What a problem from outside consists of, whichever layout it came in.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem.hpp"

namespace unstuck::problems {

using Path = std::filesystem::path;

struct FixedTest {
    Path input;     // a program that prints it, when `is_generated`
    Path answer{};  // empty when the reference must give it
    judge::Origin origin = judge::Origin::test;
    bool is_generated = false;
};

enum class Layout { testcase_ac, kattis, plain };

struct ProblemFiles {
    Layout layout = Layout::plain;
    judge::ProblemInfo info{
        .name = {}, .title = {}, .time_limit_seconds = 2, .memory_limit_mib = 512};
    bool has_time_limit = false;  // of its own
    std::string link{};
    bool is_output_only = false;
    std::vector<Path> references{};  // the first that runs gives the answers
    std::vector<Path> generators{};
    std::vector<FixedTest> tests{};
    std::vector<Path> validators{};
    Path checker{};
    std::vector<std::string> checker_flags{};
    std::map<Path, std::string> runtimes{};  // where the extension does not say
    Path testlib{};                          // the real testlib.h, when there is one
    std::optional<Text> refusal{};           // why it cannot be judged
};

// Whether the folder is in one of the three layouts.
bool is_problem_folder(const Path& folder);

// Throws Failure when a file cannot be read.
ProblemFiles read_problem_folder(const Path& folder);

struct LooseFiles {
    std::string reference{};
    std::string generator{};
    std::string tests{};
    std::string validator{};
    std::string checker{};

    [[nodiscard]] bool empty() const {
        return (reference + generator + tests + validator + checker).empty();
    }
};

// Throws Failure.
ProblemFiles read_loose_files(const LooseFiles& loose);

// Sorted, so that every machine sees the same problem. Nothing for a folder that is not there.
std::vector<Path> entries_of(const Path& folder, bool recursive = false);

// Each X.in with its X.out or X.ans.
std::vector<FixedTest> tests_in(const Path& folder, bool recursive);

// One file each.
ProblemFiles read_testcase_ac_folder(const Path& folder);
ProblemFiles read_kattis_package(const Path& folder);

}  // namespace unstuck::problems
