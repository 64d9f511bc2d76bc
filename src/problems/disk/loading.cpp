#include "problems/disk/loading.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/sources.hpp"
#include "problems/disk/test_files.hpp"
#include "problems/disk/zip.hpp"
#include "system/files.hpp"

namespace unstuck::problems {
namespace {

namespace fs = std::filesystem;

enum class FolderKind { testcase_ac, kattis, plain, other };

bool has_in_files(const Path& folder) {
    return std::ranges::count(entries_of(folder), ".in", &Path::extension) > 0;
}

FolderKind kind_of(const Path& folder) {
    const std::vector<Path> entries = entries_of(folder);
    const auto has = [&](std::string_view start) {
        return std::ranges::any_of(
            entries, [&](const Path& path) { return path.filename().string().starts_with(start); });
    };
    if (has("problem.yaml") || has("domjudge-problem.ini") || has_in_files(folder / "data/secret"))
        return FolderKind::kattis;
    if (has("metadata.yaml") || has("correct_") || has("correct.") || has("validator.cpp") ||
        has("generator_"))
        return FolderKind::testcase_ac;
    // `oj` keeps them in test/.
    return has_in_files(folder) || has_in_files(folder / "test") ? FolderKind::plain
                                                                 : FolderKind::other;
}

// Beside the problem or above it, as in testcase.ac's repository, or installed.
std::string find_testlib(Path folder) {
    std::error_code ignored;
    for (folder = fs::weakly_canonical(fs::absolute(folder), ignored); folder.has_relative_path();
         folder = folder.parent_path()) {
        for (const char* name : {"testlib.h", "third_party/testlib/testlib.h"}) {
            if (fs::is_regular_file(folder / name, ignored)) return read_file(folder / name);
        }
    }
    for (const char* path : {"/usr/local/include/testlib.h", "/usr/include/testlib.h"}) {
        if (fs::is_regular_file(path, ignored)) return read_file(path);
    }
    return {};
}

Bundle load_zip(const Path& file) {
    const TemporaryFolder unpacked;
    unzip(file, unpacked.path());
    Path folder = unpacked.path();
    for (auto entries = entries_of(folder); entries.size() == 1 && fs::is_directory(entries[0]) &&
                                            kind_of(folder) == FolderKind::other;
         entries = entries_of(folder))
        folder = entries[0];
    // A zip within a zip is not opened, since each could unpack to the limit again.
    const FolderKind kind = kind_of(folder);
    Bundle bundle = kind == FolderKind::kattis        ? load_kattis_package(folder)
                    : kind == FolderKind::testcase_ac ? load_testcase_ac_folder(folder)
                                                      : Bundle{.tests = tests_below(folder)};
    // Messages name a program by its place in the zip, which is also the same every time.
    for (auto* codes : {&bundle.references, &bundle.generators, &bundle.validators}) {
        for (Code& code : *codes)
            code.name = replaced(code.name, unpacked.path().string(), file.string());
    }
    if (bundle.checker)
        bundle.checker->name =
            replaced(bundle.checker->name, unpacked.path().string(), file.string());
    bundle.testlib = find_testlib(folder);
    return bundle;
}

Bundle load_folder(const Path& folder) {
    const FolderKind kind = kind_of(folder);
    if (kind == FolderKind::kattis) return load_kattis_package(folder);
    if (kind == FolderKind::testcase_ac) return load_testcase_ac_folder(folder);
    Bundle bundle{.tests = tests_below(folder)};
    const bool has_own = !bundle.tests.empty();
    for (const Path& entry : entries_of(folder)) {
        if (!has_own && extension_of(entry) == ".zip")
            std::ranges::move(load_zip(entry).tests, std::back_inserter(bundle.tests));
    }
    return bundle;
}

}  // namespace

std::vector<Path> entries_of(const Path& folder, bool recursive) {
    std::vector<Path> paths;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename();
        const bool is_hidden = name.starts_with('.') || name == "__MACOSX";
        if (!recursive || is_hidden) entry.disable_recursion_pending();
        if (!is_hidden) paths.push_back(entry->path());
    }
    // By bytes, which is many times quicker than by parts.
    std::ranges::sort(paths, {}, &Path::native);
    return paths;
}

std::string text_of(const Path& file) {
    return source_from("", Syntax::other, read_file(file)).text;
}

Code code_from(const Path& file) {
    const native::Runtime* runtime = native::runtime_for(file);
    const Source source =
        source_from(file, runtime != nullptr ? runtime->syntax : Syntax::other, read_file(file));
    Code code{printable(file.string()), source.text, native::headers_beside(file, source)};
    code.companions.erase("testlib.h");  // the bundle holds it, once
    return code;
}

bool is_problem_folder(const Path& folder) { return kind_of(folder) != FolderKind::other; }

bool is_problem_file(const Path& file) {
    std::error_code ignored;
    return (extension_of(file) == ".zip" || extension_of(file) == ".prob") &&
           fs::is_regular_file(file, ignored);
}

Bundle load_problem(const Path& path) {
    if (std::error_code error; !fs::exists(path, error)) read_file(path);  // for the message
    Bundle bundle = !is_problem_file(path)         ? load_folder(path)
                    : extension_of(path) == ".zip" ? load_zip(path)
                                                   : load_cph_file(path);
    if (bundle.info.name.empty()) bundle.info.name = fs::canonical(path).filename();
    if (bundle.testlib.empty()) bundle.testlib = find_testlib(path);
    return bundle;
}

void add_loose_files(Bundle& bundle, const LooseFiles& loose) {
    const auto read = [&](const std::string& path) {
        if (bundle.testlib.empty()) bundle.testlib = find_testlib(fs::absolute(path).parent_path());
        return code_from(path);
    };
    if (!loose.references.empty()) bundle.references.clear();
    for (const std::string& path : loose.references) bundle.references.push_back(read(path));
    if (!loose.generator.empty()) bundle.generators = {read(loose.generator)};
    if (!loose.validator.empty()) bundle.validators = {read(loose.validator)};
    if (!loose.checker.empty()) bundle.checker = read(loose.checker);
    if (loose.tests.empty()) return;
    std::vector<StoredTest> tests = load_problem(loose.tests).tests;
    if (tests.empty()) {
        throw Failure(say("{0}: there is no .in file, nor any other test, here",
                          "{0}: .in 파일을 비롯한 테스트가 없습니다", printable(loose.tests)));
    }
    for (StoredTest& test : tests) bundle.tests.emplace_back(std::move(test)).group = 0;
}

Bundle load_loose_files(const LooseFiles& loose) {
    Bundle bundle;
    bundle.info.name =
        Path(loose.references.empty() ? loose.tests : loose.references[0]).lexically_normal();
    add_loose_files(bundle, loose);
    if (bundle.info.name.empty()) {
        throw Failure(
            {"name a right program with --reference, or tests with their answers with --tests",
             "--reference로 정답 코드를 지정하거나 --tests로 답이 딸린 테스트를 지정하세요"});
    }
    return bundle;
}

}  // namespace unstuck::problems
