#include "problems/outside/problem_files.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "system/files.hpp"

namespace unstuck::problems {
namespace {

namespace fs = std::filesystem;

// `oj` keeps them in test/.
std::vector<FixedTest> plain_tests(const Path& folder) {
    std::vector<FixedTest> tests = tests_in(folder, false);
    return tests.empty() ? tests_in(folder / "test", false) : tests;
}

std::optional<Layout> layout_of(const Path& folder) {
    const std::vector<Path> entries = entries_of(folder);
    const auto has = [&](std::string_view start) {
        return std::ranges::any_of(
            entries, [&](const Path& path) { return path.filename().string().starts_with(start); });
    };
    if (has("problem.yaml") || has("domjudge-problem.ini") ||
        !tests_in(folder / "data/secret", false).empty())
        return Layout::kattis;
    if (has("metadata.yaml") || has("correct_") || has("correct.") || has("validator.cpp") ||
        has("generator_"))
        return Layout::testcase_ac;
    return plain_tests(folder).empty() ? std::nullopt : std::optional(Layout::plain);
}

// Beside the problem or above it, as in testcase.ac's repository, or installed.
Path find_testlib(Path folder) {
    std::error_code ignored;
    for (folder = fs::weakly_canonical(fs::absolute(folder), ignored); folder.has_relative_path();
         folder = folder.parent_path()) {
        for (const char* name : {"testlib.h", "third_party/testlib/testlib.h"}) {
            if (fs::is_regular_file(folder / name, ignored)) return folder / name;
        }
    }
    for (const char* path : {"/usr/local/include/testlib.h", "/usr/include/testlib.h"}) {
        if (fs::is_regular_file(path, ignored)) return path;
    }
    return {};
}

void refuse_if_incomplete(ProblemFiles& files) {
    const bool has_answers = std::ranges::any_of(
        files.tests, [](const FixedTest& test) { return !test.answer.empty(); });
    const bool has_inputs = files.is_output_only || !files.tests.empty() ||
                            !files.generators.empty() || !files.validators.empty();
    if (files.refusal) return;
    if (files.references.empty() && !has_answers) {
        files.refusal = {"it has no reference solution, and no test with an answer",
                         "정답 코드도 없고, 답이 딸린 테스트도 없습니다"};
    } else if (!has_inputs) {
        files.refusal = {"it has no test, generator or validator to get inputs from",
                         "입력을 얻을 테스트, generator, validator가 하나도 없습니다"};
    }
}

}  // namespace

std::vector<Path> entries_of(const Path& folder, bool recursive) {
    std::vector<Path> paths;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        const bool is_hidden = entry->path().filename().string().starts_with('.');
        if (!recursive || is_hidden) entry.disable_recursion_pending();
        if (!is_hidden) paths.push_back(entry->path());
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<FixedTest> tests_in(const Path& folder, bool recursive) {
    std::vector<FixedTest> tests;
    for (const Path& input : entries_of(folder, recursive)) {
        if (input.extension() != ".in") continue;
        const bool is_sample = input.filename().string().starts_with("sample") ||
                               input.parent_path().filename() == "sample";
        FixedTest& test = tests.emplace_back(
            FixedTest{input, {}, is_sample ? judge::Origin::sample : judge::Origin::test});
        for (const char* extension : {".out", ".ans"}) {
            if (fs::exists(Path(input).replace_extension(extension)))
                test.answer = Path(input).replace_extension(extension);
        }
    }
    return tests;
}

bool is_problem_folder(const Path& folder) { return layout_of(folder).has_value(); }

ProblemFiles read_problem_folder(const Path& folder) {
    const Layout layout = layout_of(folder).value_or(Layout::plain);
    ProblemFiles files = layout == Layout::kattis ? read_kattis_package(folder)
                         : layout == Layout::testcase_ac
                             ? read_testcase_ac_folder(folder)
                             : ProblemFiles{.tests = plain_tests(folder)};
    files.layout = layout;
    files.info.name = fs::canonical(folder).filename();
    files.testlib = find_testlib(folder);
    refuse_if_incomplete(files);
    return files;
}

ProblemFiles read_loose_files(const LooseFiles& loose) {
    ProblemFiles files;
    files.info.name =
        Path(loose.reference.empty() ? loose.tests : loose.reference).lexically_normal();
    for (const std::string& path :
         {loose.reference, loose.generator, loose.validator, loose.checker}) {
        if (path.empty()) continue;
        read_file(path);  // for the error
        if (files.testlib.empty()) files.testlib = find_testlib(fs::absolute(path).parent_path());
    }
    if (!loose.reference.empty()) files.references = {loose.reference};
    if (!loose.generator.empty()) files.generators = {loose.generator};
    if (!loose.validator.empty()) files.validators = {loose.validator};
    files.checker = loose.checker;
    if (!loose.tests.empty()) files.tests = plain_tests(loose.tests);
    if (!loose.tests.empty() && files.tests.empty()) {
        throw Failure(say("{0}: there is no .in file in this folder",
                          "{0}: 이 폴더에는 .in 파일이 없습니다", printable(loose.tests)));
    }
    if (loose.reference.empty() && (loose.tests.empty() || !loose.generator.empty())) {
        throw Failure(
            {"name a right program with --reference, or tests with their answers with --tests",
             "--reference로 정답 코드를 지정하거나 --tests로 답이 딸린 테스트를 지정하세요"});
    }
    refuse_if_incomplete(files);
    return files;
}

}  // namespace unstuck::problems
