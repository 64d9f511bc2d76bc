// Imitates what problemtools' verifyproblem checks in a package.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/format.hpp"
#include "base/random.hpp"
#include "base/unicode.hpp"
#include "puzzles/list.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Files = std::map<std::string, std::string>;

Files files_below(const fs::path& folder) {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(folder)] = file_text(entry);
    }
    return files;
}

void check_layout(const Files& files) {
    for (const auto& [name, bytes] : files) {
        EXPECT_TRUE(is_utf8(bytes) && bytes.ends_with('\n') &&
                    bytes.find('\r') == std::string::npos)
            << name;
        EXPECT_THAT(name, testing::MatchesRegex(R"(\.timelimit|[a-zA-Z0-9_][a-zA-Z0-9_./-]*)"));
    }
    const std::set<std::string_view> known_keys{"name",       "uuid",    "author",
                                                "source",     "license", "rights_owner",
                                                "validation", "limits",  "  memory"};
    std::set<std::string_view> keys;
    for (const std::string_view line : lines_of(files.at("problem.yaml"))) {
        if (!line.starts_with('#')) keys.insert(line.substr(0, line.find(':')));
    }
    EXPECT_EQ(keys, known_keys);
    EXPECT_THAT(files.at("problem_statement/problem.en.tex"),
                testing::StartsWith("\\problemname{"));
    // BAPCtools wants a name in problem.yaml for each language, and this format has one name.
    EXPECT_FALSE(files.contains("problem_statement/problem.ko.tex"));
    EXPECT_THAT(files.at("problem.html"),
                testing::AllOf(HasSubstr("<h3>Input</h3>"), HasSubstr("<h3>예제 입력</h3><pre>")));
}

// Returns each input with its answer.
Files checked_tests(const Files& files) {
    Files tests;
    std::size_t bytes_in_all = 0;
    std::size_t answers = 0;
    for (const auto& [name, bytes] : files) {
        bytes_in_all += bytes.size();
        answers += name.ends_with(".ans") ? 1 : 0;
        if (!name.ends_with(".in")) continue;
        const std::string base_name = name.substr(0, name.size() - 3);
        EXPECT_TRUE(tests.emplace(bytes, files.at(base_name + ".ans")).second)
            << name << " is a repeat";
        EXPECT_TRUE(name.starts_with("data/sample/") || files.at(base_name + ".desc").size() > 5)
            << name;
    }
    EXPECT_EQ(answers, tests.size());
    EXPECT_THAT(tests.size(), testing::AllOf(testing::Gt(50U), testing::Le(151U)));
    EXPECT_LT(bytes_in_all, 30'000'000U);
    return tests;
}

class PackageSlow : public testing::TestWithParam<std::string> {
protected:
    Files exported(const std::string& format, const std::string& name) {
        const Finished run =
            run_unstuck({"export", GetParam(), "--format", format, "-o", scratch_.path(name)});
        EXPECT_EQ(run.status, 0) << run.err;
        return files_below(scratch_.path(name));
    }

    // Alone in a folder, with the standard library only.
    std::string compiled(const std::string& name, const std::string& source) {
        const Finished run =
            run_program({"g++", "-std=c++17", "-O2", "-Wall", "-Wextra", "-Werror",
                         scratch_.write(name + ".cpp", source), "-o", scratch_.path(name)});
        EXPECT_EQ(run.status, 0) << run.err;
        return scratch_.path(name);
    }

    void check_rejections(const std::string& validator) {
        const std::string good(find_puzzle(GetParam()).example());
        Random random(1);
        std::string noise(500, ' ');
        std::ranges::generate(noise, [&] { return static_cast<char>(random.below(256)); });
        const Files rule_breakers{{"eggs", "1\n301 1\n"},
                                  {"ladder", "3 2 1\n1 1\n1 2\n"},
                                  {"penguin", "3 2 3\n1 2\n2 3\n"}};
        for (const std::string& bad :
             {std::string(), noise, std::string("some text\n"), replaced(good, " ", "  "),
              replaced(good, "\n", "\n\n"), replaced(good, " ", " 0"), good + "junk\n",
              good.substr(0, good.size() - 1), rule_breakers.at(GetParam())}) {
            EXPECT_EQ(run_program({validator}, {.input = bad}).status, 43) << printable(bad, 60);
        }
    }

    void check_failing_submissions(const Files& files, const Files& tests) {
        std::map<std::string, std::string> verdicts;
        for (const auto& [name, source] : files) {
            if (!name.starts_with("submissions/") || name.starts_with("submissions/accepted/"))
                continue;
            verdicts[fs::path(name).parent_path().filename()] =
                first_failure(scratch_.write("main.py", source), tests);
        }
        EXPECT_EQ(verdicts,
                  (Files{{"time_limit_exceeded", "too slow"}, {"wrong_answer", "wrong"}}));
    }

private:
    // Many lines first: the tests that a slow program fails.
    static std::string first_failure(const std::string& script, const Files& tests) {
        std::vector<std::pair<std::string, std::string>> order(tests.begin(), tests.end());
        std::ranges::stable_sort(order, std::greater{},
                                 [](const auto& test) { return test.first.size(); });
        for (const auto& [input, answer] : order) {
            const Finished run = run_program(
                {"sh", "-c", R"(ulimit -t 3; exec pypy3 "$0")", script}, {.input = input});
            if (run.status != 0) return run.status > 128 ? "too slow" : run.err;
            if (run.out != answer) return "wrong";
        }
        return "accepted";
    }

    Scratch scratch_;
};

TEST_P(PackageSlow, PassesTheChecksOfVerifyproblem) {
    const Files files = exported("kattis", "package");
    check_layout(files);
    const Files tests = checked_tests(files);
    const std::string validator = compiled("validate", files.at("input_validators/validate.cpp"));
    const std::string solution =
        compiled("solution", files.at("submissions/accepted/solution.cpp"));
    for (const auto& [input, answer] : tests) {
        EXPECT_EQ(run_program({validator}, {.input = input}).status, 42) << printable(input, 60);
        EXPECT_EQ(run_program({solution}, {.input = input}).out, answer) << printable(input, 60);
    }
    check_rejections(validator);
    check_failing_submissions(files, tests);

    // A second run, for oj, gives the same bytes and nothing that oj would choke on.
    Files oj = exported("oj", "test");
    EXPECT_EQ(oj.erase(".unstuck-manifest"), 1);
    ASSERT_EQ(oj.size(), 2 * tests.size());
    for (const auto& [name, input] : oj) {
        if (name.ends_with(".out")) continue;
        EXPECT_EQ(oj.at(replaced(name, ".in", ".out")), tests.at(input)) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, PackageSlow, testing::Values("eggs", "penguin", "ladder"),
                         [](const auto& puzzle) { return puzzle.param; });

}  // namespace
}  // namespace unstuck::test
