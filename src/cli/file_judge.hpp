#pragma once

#include <memory>
#include <string>

#include "cli/console.hpp"
#include "cli/problem_lookup.hpp"
#include "judge/judge.hpp"
#include "native/options.hpp"
#include "problems/function/function_problem.hpp"
#include "problems/toolchain.hpp"

namespace unstuck::cli {

struct JudgeSettings {
    judge::Options judge;
    native::Options native;
    std::string case_path;
    bool hint = false;
    bool remembers = false;  // a file's last failure is kept, and tried first next time
    bool keeps = false;      // a whole judgement is kept, and given again while nothing changes
    bool offers_commands = false;  // saving a long input or a patch is worth it only for a reader
};

// One problem, opened, and the judging of source files on it.
class FileJudge {
public:
    // `words` name the problem on a command line. Both throw Failure.
    FileJudge(const Puzzle& puzzle, const JudgeSettings& settings, Console& console);
    FileJudge(problems::Bundle bundle, native::Words words, bool sandboxed,
              const JudgeSettings& settings);

    FileJudge(functions::FunctionFiles files, native::Words words, bool sandboxed,
              const JudgeSettings& settings);

    // Throws Failure.
    judge::Judgement judge(const std::string& path,
                           const judge::OnCounterexample& on_counterexample = {});

private:
    void take(auto make_problem);
    std::unique_ptr<judge::Program> open(const std::string& path);
    judge::Judgement judge_with_memory(judge::Program& program, const std::string& path,
                                       const judge::OnCounterexample& on_counterexample);
    void add_commands(judge::Judgement& judgement, const std::string& path, bool is_editable) const;

    const JudgeSettings& settings_;
    native::Words words_;
    std::string fingerprint_;  // empty for a puzzle
    std::unique_ptr<problems::Toolchain> toolchain_;
    std::unique_ptr<judge::Problem> problem_;
    std::unique_ptr<judge::Judge> judge_;
};

}  // namespace unstuck::cli
