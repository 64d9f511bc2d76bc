#include "cli/problem_runs.hpp"

#include <algorithm>
#include <cmath>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/toolchain.hpp"
#include "problems/bundle_problem.hpp"
#include "puzzles/list.hpp"
#include "system/input_file.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

std::string family_of(const problems::Code& generator) {
    return problems::Path(generator.name).stem();
}

Exit print_output_of(const std::function<judge::Run()>& make_run, const Text& program) {
    catch_interrupts();
    try {
        const judge::Run run = make_run();
        if (!run.succeeded())
            throw Failure(
                say("{0} fails: {1}", "{0} 실행 실패: {1}", program, problems::how_it_failed(run)));
        Console::print(run.output);
        return Exit::done;
    } catch (const judge::Interrupted&) {
        return Exit::stopped;
    }
}

}  // namespace

void OtherProblem::declare(Arguments& arguments) {
    lookup_.declare(arguments);
    arguments.flag(
        "--no-sandbox", no_sandbox_,
        {"run the problem's programs with your rights", "문제의 프로그램을 격리하지 않고 실행"});
}

const Puzzle* OtherProblem::find() {
    // With no collection to look in, the word was meant for a puzzle.
    if (!lookup_.find(word) && lookup_.collection().problems().empty() &&
        word.find_first_not_of("0123456789") != word.npos)
        return &find_puzzle(word);
    const FoundProblem found = lookup_.require(word);
    if (found.puzzle == nullptr) bundle_ = problems::load_problem(found.folder);
    return found.puzzle;
}

void OtherProblem::refuse(std::string_view options) const {
    throw Failure(say("{0} is not a built-in puzzle, so it does not take {1}",
                      "{0} 문제는 내장 문제가 아니어서 {1} 옵션을 쓸 수 없습니다", printable(word),
                      options));
}

Exit OtherProblem::solve(const std::string& path, std::optional<double> seconds) {
    if (bundle_.references.empty())
        throw Failure(say("{0} has no reference solution", "{0} 문제에는 정답 코드가 없습니다",
                          printable(word)));
    const InputFile file(path, 256 * judge::mebibyte);
    const auto run_reference = [&] {
        const auto toolchain = native::make_toolchain(!no_sandbox_, 1);
        problems::Helpers helpers(bundle_, *toolchain);
        const std::string input = problems::Validators(bundle_, helpers).tidied(file.bytes());
        problems::Oracle oracle(bundle_, helpers);
        if (oracle.reference() == nullptr)
            throw Failure(helpers.built(bundle_.references[0], problems::Build::reference).trouble);
        return oracle.reference()->run_one({input}, std::llround(1000 * seconds.value_or(600)));
    };
    return print_output_of(run_reference, {"the reference", "정답 코드"});
}

Exit OtherProblem::list_generators() {
    for (const problems::Code& generator : bundle_.generators)
        Console::print(family_of(generator) + '\n');
    return Exit::done;
}

Exit OtherProblem::generate(const std::string& name, std::uint64_t seed) {
    if (bundle_.generators.empty())
        throw Failure(
            say("{0} has no generator", "{0} 문제에는 generator가 없습니다", printable(word)));
    const auto code = name.empty() ? bundle_.generators.begin()
                                   : std::ranges::find(bundle_.generators, name, family_of);
    if (code == bundle_.generators.end())
        throw Failure(say("unknown family \"{0}\"; --list has them",
                          "알 수 없는 유형입니다: \"{0}\". --list로 목록을 볼 수 있습니다",
                          printable(name, 40)));
    const auto run_generator = [&] {
        const auto toolchain = native::make_toolchain(!no_sandbox_, 1);
        problems::Helpers helpers(bundle_, *toolchain);
        const problems::Built& built = helpers.generator(*code);
        if (!built.helper) throw Failure(built.trouble);
        return built.helper->run_one({.arguments = {std::to_string(seed)}}, 10'000);
    };
    return print_output_of(run_generator, verbatim(code->name));
}

}  // namespace unstuck::cli
