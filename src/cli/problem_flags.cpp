#include "cli/problem_flags.hpp"

#include "base/failure.hpp"
#include "base/format.hpp"
#include "native/native_program.hpp"
#include "problems/disk/statement_file.hpp"
#include "problems/function/no_statement.hpp"

namespace unstuck::cli {
namespace {

bool is_there(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

}  // namespace

void ProblemFlags::declare(Arguments& arguments) {
    lookup.declare(arguments);
    function.declare(arguments);
    arguments.repeated(
        "--reference", "FILE", loose.references,
        {"a right program; several must agree", "정답 코드. 여러 개면 답이 모두 같아야 합니다"});
    arguments.text("--generator", "FILE", loose.generator,
                   {"prints an input for the seed in its argument",
                    "인자로 받은 시드로 입력을 출력하는 프로그램"});
    arguments.text("--tests", "DIR", loose.tests,
                   {"a folder or a zip of inputs, with or without their answers",
                    "입력 파일(과 답 파일)이 든 폴더나 zip"});
    arguments.text("--validator", "FILE", loose.validator,
                   {"a testlib validator", "입력을 검사하는 testlib validator"});
    arguments.text("--checker", "FILE", loose.checker,
                   {"a testlib checker", "출력을 검사하는 testlib checker"});
    arguments.fraction("--tolerance", tolerance,
                       {"numbers are equal within this, absolute or relative",
                        "절대 또는 상대 오차가 이 값 이하면 같은 수로 봅니다"});
    arguments.exclusive("--checker", "--tolerance");
}

void ProblemFlags::take_from(std::vector<std::string>& paths, bool has_command) {
    if (paths.empty() || is_function()) return;
    const bool is_all = paths.size() == 1 && !has_command;
    const auto is_word = [](const std::string& path) {
        return !is_there(path) && native::runtime_for(path) == nullptr;
    };
    std::size_t taken = 0;
    if (!is_there(paths[0])) {
        if (is_word(paths[0]) && (!is_all || loose.empty())) taken = 1;
        // A title may be several words, and the last path is a source.
        while (taken > 0 && taken + 1 < paths.size() && is_word(paths[taken]) &&
               !lookup.find(paths[0]))
            ++taken;
    } else if (!is_all) {
        // Members' folders may hold tests too.
        std::error_code ignored;
        const bool is_before_file =
            paths.size() > 1 && std::filesystem::is_regular_file(paths[1], ignored);
        if (is_before_file ? lookup.find(paths[0]) : lookup.find_apart_from_programs(paths[0]))
            taken = 1;
    }
    if (taken > 0) {
        name = lookup.require(joined({paths.begin(), paths.begin() + taken}, " ")).name;
        paths.erase(paths.begin(), paths.begin() + taken);
    } else if (is_all) {
        function.examples = problems::statement_beside(paths[0]).value_or("");
    }
    if (name.empty() && !has_command && !loose.references.empty() &&
        native::runtime_for(loose.references[0]) != nullptr)
        has_bare_reference =
            functions::is_bare_function(native::read_source(loose.references[0], {}));
}

native::Words ProblemFlags::words_for(const problems::LooseFiles& files,
                                      const FunctionFlags& statement) const {
    native::Words words;
    for (const std::string& reference : files.references)
        words.insert(words.end(), {"--reference", reference});
    for (const auto& [flag, value] : {std::pair{"--examples", statement.examples},
                                      {"--constraints", statement.constraints},
                                      {"--generator", files.generator},
                                      {"--tests", files.tests},
                                      {"--validator", files.validator},
                                      {"--checker", files.checker},
                                      {"--tolerance", tolerance ? formatted("{}", *tolerance) : ""},
                                      {"--problems", lookup.given_folder()}}) {
        if (!value.empty()) words.insert(words.end(), {flag, value});
    }
    return words;
}

std::unique_ptr<FileJudge> ProblemFlags::open_function(const FunctionFlags& statement,
                                                       const problems::LooseFiles& files,
                                                       const std::string& learner,
                                                       const JudgeSettings& settings) const {
    functions::FunctionFiles loaded = statement.load(files, learner, settings.native);
    loaded.tolerance = tolerance.value_or(loaded.tolerance);
    return std::make_unique<FileJudge>(std::move(loaded), words_for(files, statement),
                                       settings.native.sandbox, settings);
}

std::unique_ptr<FileJudge> ProblemFlags::open_bundle(problems::Bundle bundle,
                                                     const std::string& word,
                                                     const problems::LooseFiles& files,
                                                     const JudgeSettings& settings) const {
    native::Words words = words_for(files, {});
    if (!word.empty()) words.insert(words.begin(), word);
    if (!word.empty() && no_sandbox) words.emplace_back("--no-sandbox");
    if (tolerance) problems::allow_tolerance(bundle, *tolerance);
    // Loose files are the user's own, like a single source; a problem's folder is a stranger's.
    const bool sandboxed = settings.native.sandbox || (!word.empty() && !no_sandbox);
    return std::make_unique<FileJudge>(std::move(bundle), words, sandboxed, settings);
}

std::unique_ptr<FileJudge> ProblemFlags::open(const std::string& learner,
                                              const JudgeSettings& settings, Console& console) {
    if (is_function()) return open_function(function, loose, learner, settings);
    if (name.empty()) return open_bundle(problems::load_loose_files(loose), "", loose, settings);
    const FoundProblem found = lookup.require(name);
    if (found.puzzle != nullptr && !loose.empty())
        throw Failure(
            say("{0} is built in and has tests of its own; leave it out to judge by your files",
                "{0} 문제는 내장 테스트로 채점합니다. 지정한 파일로 채점하려면 문제 이름을 빼세요",
                name));
    if (found.puzzle != nullptr)
        return std::make_unique<FileJudge>(*found.puzzle, settings, console);
    problems::Bundle bundle = problems::load_problem(found.folder);
    problems::add_loose_files(bundle, loose);
    return open_bundle(std::move(bundle), name, loose, settings);
}

std::unique_ptr<FileJudge> ProblemFlags::open(const problems::Placement& placement,
                                              const std::string& learner,
                                              const std::vector<std::string>& peers,
                                              const JudgeSettings& settings, Console& console) {
    const problems::LooseFiles files{peers};
    if (!placement.statement.empty())
        return open_function({placement.statement}, files, learner, settings);
    problems::Bundle bundle;
    std::string word;
    if (!placement.cph_file.empty()) {
        bundle = problems::load_problem(word = placement.cph_file);
    } else if (!placement.tests.empty()) {
        bundle.info.name = placement.problem;
        word = placement.tests[0].input.parent_path();
        for (const problems::TestFiles& test : placement.tests)
            bundle.tests.push_back(read_test(test, word));
    } else {
        const FoundProblem found = lookup.require_id(word = placement.problem);
        if (found.puzzle != nullptr)
            return std::make_unique<FileJudge>(*found.puzzle, settings, console);
        bundle = problems::load_problem(found.folder);
    }
    problems::add_loose_files(bundle, files);
    return open_bundle(std::move(bundle), word, files, settings);
}

}  // namespace unstuck::cli
