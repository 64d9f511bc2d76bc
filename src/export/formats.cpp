#include "export/formats.hpp"

#include <vector>

#include "base/format.hpp"
#include "base/random.hpp"
#include "export/model_solution.hpp"
#include "export/statements.hpp"
#include "kit/assets.hpp"

namespace unstuck::exporting {
namespace {

TestCase sample_test(const Puzzle& puzzle) {
    const Answer answer =
        puzzle.rules().read(puzzle.example(), {}, {})->solve({.with_moves = false});
    return {std::string(puzzle.example()), *answer.answer};
}

std::vector<TestCase> secret_tests(const Puzzle& puzzle, std::uint64_t seed) {
    std::vector<TestCase> tests = puzzle.test_plan().package_tests(seed);
    std::erase_if(tests, [&](const TestCase& test) { return test.input == puzzle.example(); });
    return tests;
}

void add_test(Folder& folder, const std::string& base_name, const char* answer_extension,
              const TestCase& test) {
    folder.files[base_name + ".in"] = test.input;
    folder.files[base_name + answer_extension] = formatted("{}\n", test.expected);
}

// The same for a puzzle in every export, so that a judge sees a new export as an update.
std::string package_uuid(const Puzzle& puzzle) {
    Random random(puzzle.problem_number);
    const std::uint64_t high = random.next();
    const std::uint64_t low = random.next();
    return formatted("{:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}", high >> 32, high >> 16 & 0xFFFF,
                     high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF);
}

std::string problem_yaml(const Puzzle& puzzle, std::uint64_t seed) {
    return formatted(
        "# Made by unstuck {} with seed {}. The statement, tests and programs are under its MIT "
        "licence.\n"
        "name: {}\n"
        "uuid: {}\n"
        "author: The unstuck authors\n"
        "source: Restated from Baekjoon Online Judge problem {}\n"
        "license: permission\n"
        "rights_owner: The unstuck authors\n"
        "validation: default\n"
        "limits:\n"
        "  memory: {}\n",
        UNSTUCK_VERSION, seed, puzzle.title.english, package_uuid(puzzle), puzzle.problem_number,
        puzzle.memory_limit_mib);
}

// The shared reader is pasted in, so that the validator builds alone.
std::string input_validator(const Puzzle& puzzle) {
    const std::string reader =
        replaced(std::string(asset("src/export/assets/strict_input.hpp")), "#pragma once\n\n", "");
    return replaced(std::string(puzzle.file("validate.cpp")),
                    "#include \"export/assets/strict_input.hpp\"\n", reader);
}

}  // namespace

Folder kattis_package(const Puzzle& puzzle, std::uint64_t seed) {
    const TestCase sample = sample_test(puzzle);
    Folder package{
        {{"problem.yaml", problem_yaml(puzzle, seed)},
         {".timelimit", formatted("{}\n", puzzle.time_limit_seconds)},
         {"problem_statement/problem.en.tex", latex_statement(puzzle)},
         {"problem.html", html_statement(puzzle, sample.expected)},
         {"input_validators/validate.cpp", input_validator(puzzle)},
         {"submissions/accepted/solution.cpp", model_solution(puzzle, ".cpp", Language::english)}},
        "unstuck-manifest.txt"};  // verifyproblem refuses hidden files
    for (const Asset& submission : puzzle.files_in("submissions/")) {
        package.files[std::string(submission.path)] = submission.bytes;
    }
    add_test(package, "data/sample/1", ".ans", sample);
    int number = 0;
    for (const TestCase& test : secret_tests(puzzle, seed)) {
        const std::string base_name = formatted("data/secret/{:03}", ++number);
        add_test(package, base_name, ".ans", test);
        package.files[base_name + ".desc"] = test.purpose.english + "\n";
    }
    return package;
}

bool is_kattis_name(std::string_view folder_name) {
    return folder_name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") ==
           std::string_view::npos;
}

// oj refuses a folder with any other file in it, unless that is hidden, so there are no notes. The
// names leave room for the samples that oj downloads.
Folder oj_folder(const Puzzle& puzzle, std::uint64_t seed) {
    Folder folder{{}, ".unstuck-manifest"};
    add_test(folder, "unstuck-000", ".out", sample_test(puzzle));
    int number = 0;
    for (const TestCase& test : secret_tests(puzzle, seed)) {
        add_test(folder, formatted("unstuck-{:03}", ++number), ".out", test);
    }
    return folder;
}

}  // namespace unstuck::exporting
