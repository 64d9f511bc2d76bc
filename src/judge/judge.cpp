#include "judge/judge.hpp"

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/threads.hpp"
#include "base/unicode.hpp"
#include "judge/cases.hpp"
#include "judge/diagnosis/mistakes.hpp"
#include "judge/diagnosis/sanitizers.hpp"
#include "judge/diagnosis/symptoms.hpp"
#include "judge/hunt.hpp"
#include "judge/shrink.hpp"

namespace unstuck::judge {
namespace {

// Habits that are forgiven here, but not where the program will be handed in.
std::vector<Remark> habit_warnings(const Program& program, const Puzzle& puzzle) {
    std::vector<Remark> warnings;
    if (const auto names = program.fixed_files_used(puzzle.example()); !names.empty()) {
        warnings.push_back(
            {"fixed-file",
             say("The program uses a fixed file ({0}). It was judged on its logic, but an online "
                 "judge would reject it: use standard input and output.",
                 "정해진 파일({0})을 사용합니다. 여기서는 풀이만 채점했지만 온라인 저지에서는 "
                 "통과하지 못하니 표준 입출력을 쓰세요.",
                 printable(joined(names, ", "), 200))});
    }
    if (const std::string& name = program.recipe().rejected_class; !name.empty()) {
        warnings.push_back(
            {"java-class-name",
             say("The class is {0}. An online judge wants it named Main, with no package line.",
                 "클래스 이름이 {0}입니다. 온라인 저지에 낼 때는 package 줄을 지우고 이름을 "
                 "Main으로 바꾸세요.",
                 printable(name, 200))});
    }
    return warnings;
}

Remark named(const Mistake& mistake) {
    return {std::string(mistake.id), say("It {0}.", "{0}.", mistake.text)};
}

}  // namespace

Judge::Judge(const Puzzle& puzzle, Options options)
    : puzzle_(puzzle), options_(std::move(options)) {
    if (options_.only_case) options_.budget_seconds = 0;
}

Judgement Judge::judge(const std::filesystem::path& source) {
    Program program(puzzle_, source, options_);
    Judgement judgement{.source = source.empty() ? *options_.command : source.string(),
                        .limits = program.limits()};
    show_stage({"building", "빌드 중"});
    std::optional<std::string> complaints;
    run_on_threads(2, [&](int task) {
        if (task == 0) make_tests();
        if (task == 1) complaints = program.build();
    });
    if (complaints) {
        judgement.verdict = Verdict::compile_error;
        judgement.compiler_output =
            replaced(*complaints, program.recipe().file_name, source.filename().string());
        return judgement;
    }

    judgement.warnings = habit_warnings(program, puzzle_);
    Hunt result = hunt(program, puzzle_.test_plan(), tests_, options_);
    judgement.tests = result.tests;
    judgement.slowest_ms = result.slowest_ms;
    judgement.peak_bytes = result.peak_bytes;
    judgement.verdict = result.failure ? result.failure->verdict : Verdict::accepted;
    if (result.failure) {
        explain_failure(program, std::move(*result.failure), judgement);
    } else {
        review_pass(program, result, judgement);
    }
    return judgement;
}

Judgement Judge::judge_or_excuse(const std::filesystem::path& source) {
    try {
        return judge(source);
    } catch (const Failure& failure) {
        return {.source = source, .error = failure.message()};
    } catch (const std::system_error& error) {
        return {.source = source, .error = verbatim(printable(error.what()))};
    }
}

void Judge::make_tests() {
    if (!tests_.empty()) return;
    tests_ = options_.only_case ? std::vector{test_from(puzzle_, *options_.only_case)}
                                : puzzle_.test_plan().tests(options_.seed, 0);
}

void Judge::explain_failure(Program& program, Trial failure, Judgement& judgement) const {
    std::optional<Match> match;
    if (!options_.only_case) {
        failure = shrunk(std::move(failure), program, puzzle_, options_);
        show_stage({"diagnosing", "원인 찾는 중"});
        match = match_mistake(failure, program, puzzle_.test_plan(), tests_);
        if (match && match->shortest.test.input != failure.test.input) {
            failure = shrunk(match->shortest, program, puzzle_, options_);
        }
    }
    judgement.is_shrunk = !options_.only_case && failure.verdict != Verdict::time_limit;
    judgement.failure = failure;
    if (!options_.diagnose) return;
    if (match) {
        judgement.diagnosis = {named(*match->mistake)};
        return;
    }
    judgement.diagnosis = symptoms_of(failure, program.limits(), program.recipe().file_name);
    if (failure.verdict == Verdict::wrong_answer || failure.verdict == Verdict::runtime_error) {
        if (auto fault = sanitizer_diagnosis(program, failure)) {
            judgement.diagnosis.push_back(*fault);
        }
    }
}

void Judge::review_pass(Program& program, const Hunt& result, Judgement& judgement) const {
    const RunLimits& limits = program.limits();
    if (2 * result.slowest_ms > limits.cpu_ms) {
        judgement.warnings.push_back(
            {"close-to-time-limit",
             say("The slowest test took {0}% of the time allowed. Times depend on the machine, so "
                 "another judge may find it too slow.",
                 "가장 느린 테스트에서 제한 시간의 {0}%를 썼습니다. 실행 시간은 컴퓨터마다 달라 "
                 "다른 채점기에서는 시간 초과가 날 수 있습니다.",
                 100 * result.slowest_ms / limits.cpu_ms)});
    }
    if (5 * result.peak_bytes > 4 * limits.memory_bytes) {
        judgement.warnings.push_back(
            {"close-to-memory-limit",
             say("The program used {0}% of the memory allowed.", "메모리 제한의 {0}%를 썼습니다.",
                 100 * result.peak_bytes / limits.memory_bytes)});
    }
    show_stage({"checking memory use", "메모리 접근 검사 중"});
    if (auto fault = sanitizer_warning(program, puzzle_.test_plan(), tests_, result.passed_ms)) {
        judgement.warnings.push_back(*fault);
    }
}

void Judge::show_stage(const Text& stage) const {
    if (options_.on_progress) options_.on_progress(stage, 0, 0);
}

}  // namespace unstuck::judge
