#include "cli/file_judge.hpp"

#include "base/failure.hpp"
#include "base/format.hpp"
#include "cli/kept_judgements.hpp"
#include "cli/loading.hpp"
#include "cli/rerun.hpp"
#include "judge/packing.hpp"
#include "native/native_program.hpp"
#include "native/toolchain.hpp"
#include "problems/built_in.hpp"
#include "problems/bundle_problem.hpp"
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

void FileJudge::take(auto make_problem) {
    const std::string only_case(
        settings_.case_path.empty()
            ? ""
            : InputFile(settings_.case_path, 256 * judge::mebibyte).bytes());
    catch_interrupts();
    auto problem = make_problem();
    fingerprint_ = problem->fingerprint();
    judge::Options options = settings_.judge;
    if (!settings_.case_path.empty()) options.only_case = problem->tidied(only_case);
    problem_ = std::move(problem);
    judge_ = std::make_unique<judge::Judge>(*problem_, options);
}

FileJudge::FileJudge(problems::Bundle bundle, native::Words words, bool sandboxed,
                     const JudgeSettings& settings)
    : settings_(settings),
      words_(std::move(words)),
      toolchain_(native::make_toolchain(sandboxed, settings.native.threads)) {
    take([&] {
        return std::make_unique<problems::BundleProblem>(std::move(bundle), *toolchain_,
                                                         native::cache_store());
    });
}

FileJudge::FileJudge(functions::FunctionFiles files, native::Words words, bool sandboxed,
                     const JudgeSettings& settings)
    : settings_(settings),
      words_(std::move(words)),
      toolchain_(native::make_toolchain(sandboxed, settings.native.threads)) {
    take([&] {
        return std::make_unique<functions::FunctionProblem>(std::move(files), *toolchain_,
                                                            native::cache_store());
    });
}

std::unique_ptr<judge::Program> FileJudge::open(const std::string& path) {
    auto* function = dynamic_cast<functions::FunctionProblem*>(problem_.get());
    if (function == nullptr) return native::open_program(path, problem_->info(), settings_.native);
    return function->open(native::read_source(path, settings_.native), [&](const Source& driven) {
        return native::open_program(driven, problem_->info(), settings_.native);
    });
}

judge::Judgement FileJudge::judge(const std::string& path,
                                  const judge::OnCounterexample& on_counterexample) {
    const std::string key =
        settings_.keeps ? judgement_key(fingerprint_ + problem_->info().name, path, settings_) : "";
    std::optional<judge::Judgement> judgement =
        settings_.keeps ? kept_judgement(key) : std::nullopt;
    if (!judgement) {
        const std::unique_ptr<judge::Program> program = open(path);
        judgement = settings_.remembers && !fingerprint_.empty()
                        ? judge_with_memory(*program, path, on_counterexample)
                        : judge_->judge(*program, {}, on_counterexample);
        if (settings_.keeps && !interrupted()) keep_judgement(key, *judgement);
    } else {
        judgement->problem = problem_->info();
        if (judge::Counterexample* failure = judgement->failure();
            failure != nullptr && settings_.judge.diagnose)
            failure->illustration = problem_->illustrate(failure->trial.test.input, false);
    }
    if (judgement->failure() != nullptr && settings_.offers_commands) {
        const native::Runtime* runtime = native::runtime_for(path);
        add_commands(
            *judgement, path,
            !settings_.native.command && runtime != nullptr && runtime->syntax != Syntax::other);
    }
    return std::move(*judgement);
}

judge::Judgement FileJudge::judge_with_memory(judge::Program& program, const std::string& path,
                                              const judge::OnCounterexample& on_counterexample) {
    const std::string key =
        packed_bytes(fingerprint_, std::filesystem::absolute(path).string(), settings_.judge.seed);
    std::optional<judge::LastFailure> last;
    std::string last_text;
    judge::Evidence last_evidence;
    if (const auto bytes = native::cache_store().load(key))
        Unpacker{*bytes}(last, last_text, last_evidence);

    // Returns whether it is the remembered failure. The same file gets the same report.
    const auto settle = [&](judge::Judgement& judgement) {
        judge::Counterexample* failure = judgement.failure();
        if (failure == nullptr || !failure->trial.test.is_shrunk) return false;
        if (program.source().text == last_text) judgement.evidence = last_evidence;
        failure->trial.test.is_shrunk = program.source().text != last_text;
        return true;
    };
    judge::Judgement judgement = judge_->judge(program, last, [&](judge::Judgement so_far) {
        settle(so_far);
        if (on_counterexample) on_counterexample(so_far);
    });
    if (settle(judgement)) return judgement;
    const auto latest = judge::last_failure_of(judgement);
    if (latest || (last && judgement.verdict() != judge::Verdict::compile_error))
        native::cache_store().save(key,
                                   packed_bytes(latest, program.source().text, judgement.evidence));
    return judgement;
}

void FileJudge::add_commands(judge::Judgement& judgement, const std::string& path,
                             bool is_editable) const {
    judge::Counterexample& failure = *judgement.failure();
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
