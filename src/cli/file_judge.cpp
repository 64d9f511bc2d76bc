#include "cli/file_judge.hpp"

#include "base/failure.hpp"
#include "base/format.hpp"
#include "cli/loading.hpp"
#include "cli/rerun.hpp"
#include "native/native_program.hpp"
#include "problems/built_in.hpp"
#include "problems/outside/outside_problem.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {

FileJudge::FileJudge(const Puzzle& puzzle, const JudgeSettings& settings, Console& console)
    : settings_(settings),
      words_{std::string(puzzle.name)},
      problem_(std::make_unique<problems::BuiltIn>(puzzle)) {
    judge::Options options = settings.judge;
    if (!settings.case_path.empty()) {
        const LoadedCase loaded = load_case(puzzle, settings.case_path, console);
        try {
            options.only_case = problem_->tidied(loaded.file.bytes());
        } catch (const InputError& error) {
            throw Failure(placed(loaded.file.name(), error));
        }
    }
    catch_interrupts();  // only now: reading the case from a terminal must end at Ctrl-C
    judge_ = std::make_unique<judge::Judge>(*problem_, options);
}

FileJudge::FileJudge(problems::ProblemFiles files, native::Words words, bool sandboxed,
                     const JudgeSettings& settings)
    : settings_(settings), words_(std::move(words)) {
    const std::string only_case(settings.case_path.empty()
                                    ? ""
                                    : InputFile(settings.case_path, 256 * judge::mebibyte).bytes());
    catch_interrupts();
    auto problem = std::make_unique<problems::OutsideProblem>(std::move(files), sandboxed,
                                                              settings.native.threads);
    problem->prepare();
    judge::Options options = settings.judge;
    if (!settings.case_path.empty()) options.only_case = problem->tidied(only_case);
    problem_ = std::move(problem);
    judge_ = std::make_unique<judge::Judge>(*problem_, options);
}

judge::Judgement FileJudge::judge(const std::string& path) {
    const std::unique_ptr<judge::Program> program =
        native::open_program(path, problem_->info(), settings_.native);
    judge::Judgement judgement = judge_->judge(*program);
    if (judgement.failure && settings_.offers_commands)
        add_commands(judgement, path, program->source().syntax != Syntax::other);
    return judgement;
}

void FileJudge::add_commands(judge::Judgement& judgement, const std::string& path,
                             bool is_editable) const {
    judge::Counterexample& failure = *judgement.failure;
    const std::string command = judge_command(words_, path, settings_.native, settings_.hint);
    failure.rerun = rerun_command(command, failure.trial.test.input);
    if (failure.original_input)
        failure.rerun_original = rerun_command(command, *failure.original_input);
    if (auto& search = judgement.fix_search; search && search->fix && !settings_.hint)
        search->fix->apply = patch_command(path, search->fix->patch);
    if (!judgement.fix_search && is_editable)
        failure.fix_offer = {"To look for the faulty line, add --fix.",
                             "틀린 줄을 찾아보려면 --fix를 붙이세요."};
}

}  // namespace unstuck::cli
