#include "export/model_solution.hpp"

#include <gmock/gmock.h>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "kit/allowance.hpp"
#include "puzzles/list.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

class ModelSolutionSlow : public testing::TestWithParam<std::string> {};

// In Korean, where an encoding could go wrong; the code is the same in both languages.
TEST_P(ModelSolutionSlow, IsAcceptedWithinHalfOfItsAllowance) {
    const Scratch scratch;
    const int limit = find_puzzle(GetParam()).time_limit_seconds;
    for (const auto& [file, runtime, allowance] : {std::tuple{"ref.cpp", "c++", native_seconds},
                                                   {"ref.py", "python", script_seconds},
                                                   {"Ref.java", "java", jvm_seconds},
                                                   {"ref.js", "node", script_seconds}}) {
        const std::string path = scratch.path(file);
        run_unstuck({"export", GetParam(), "--format", "source", "-o", path, "--lang", "ko"});
        const Finished run =
            run_unstuck({"judge", GetParam(), path, "--runtime", runtime, "--time-limit",
                         std::to_string(allowance.of(limit) / 2.0)});
        EXPECT_EQ(run.status, 0) << file << run.out << run.err;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, ModelSolutionSlow, testing::Values("eggs", "penguin", "ladder"),
                         [](const auto& puzzle) { return puzzle.param; });

// Each run of comment lines becomes one "#".
std::vector<std::string> outline_of(const std::string& source) {
    std::vector<std::string> outline;
    for (const std::string_view line : lines_of(source)) {
        const bool is_comment = trimmed(line).starts_with("//") || trimmed(line).starts_with("# ");
        if (!is_comment || outline.empty() || outline.back() != "#")
            outline.emplace_back(is_comment ? "#" : line);
        EXPECT_TRUE(is_comment || !holds_any(line, {";  //", "  # "})) << line;
    }
    return outline;
}

TEST(ModelSolution, HasEveryCommentInBothLanguages) {
    for (const Puzzle& puzzle : all_puzzles()) {
        for (const char* extension : {".cpp", ".py", ".java", ".js"}) {
            const std::string english =
                exporting::model_solution(puzzle, extension, Language::english);
            const std::string korean =
                exporting::model_solution(puzzle, extension, Language::korean);
            EXPECT_TRUE(is_ascii(english));
            EXPECT_FALSE(is_ascii(korean));
            EXPECT_EQ(outline_of(english), outline_of(korean));
        }
    }
}

TEST(ModelSolution, IsRefusedInAnotherLanguage) {
    const Scratch scratch;
    const Finished run =
        run_unstuck({"export", "eggs", "--format", "source", "-o", scratch.path("a.rs")});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, testing::HasSubstr(".cpp, .py, .java or .js"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch.folder()));
}

}  // namespace
}  // namespace unstuck::test
