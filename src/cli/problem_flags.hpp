// The flags of `judge` that say what the problem is, and the opening of that problem.
#pragma once

#include "cli/file_judge.hpp"
#include "cli/function_files.hpp"
#include "problems/disk/placement.hpp"

namespace unstuck::cli {

struct ProblemFlags {
    std::string name{};  // PROBLEM, as typed
    ProblemLookup lookup{};
    problems::LooseFiles loose{};
    FunctionFlags function{};
    std::optional<double> tolerance{};
    bool no_sandbox = false;
    bool has_bare_reference = false;  // a solution() function, with no problem named

    void declare(Arguments& arguments);

    // Takes PROBLEM off the front of the paths, if it is there, and finds a lone source's
    // statement. Throws Failure.
    void take_from(std::vector<std::string>& paths, bool has_command);

    [[nodiscard]] bool is_function() const {
        return has_bare_reference || !(function.examples + function.constraints).empty();
    }
    // Then each source's path must tell its problem.
    [[nodiscard]] bool says_nothing() const {
        return name.empty() && loose.empty() && !is_function();
    }

    // Each throws Failure. `learner` is the program to be judged, or empty when there are several.
    std::unique_ptr<FileJudge> open(const std::string& learner, const JudgeSettings& settings,
                                    Console& console);
    // `peers` serve as references.
    std::unique_ptr<FileJudge> open(const problems::Placement& placement,
                                    const std::string& learner,
                                    const std::vector<std::string>& peers,
                                    const JudgeSettings& settings, Console& console);

private:
    [[nodiscard]] native::Words words_for(const problems::LooseFiles& files,
                                          const FunctionFlags& statement) const;
    std::unique_ptr<FileJudge> open_function(const FunctionFlags& statement,
                                             const problems::LooseFiles& files,
                                             const std::string& learner,
                                             const JudgeSettings& settings) const;
    std::unique_ptr<FileJudge> open_bundle(problems::Bundle bundle, const std::string& word,
                                           const problems::LooseFiles& files,
                                           const JudgeSettings& settings) const;
};

}  // namespace unstuck::cli
