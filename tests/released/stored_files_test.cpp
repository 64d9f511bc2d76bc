// Moves and exports as release 0.1.0 wrote them. Never write tests/data/released anew.
#include <gtest/gtest.h>

#include <filesystem>

#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

std::string released(const std::string& name) { return source_path("tests/data/released/" + name); }

TEST(ReleasedFiles, MovesStillReplay) {
    for (const auto& [puzzle, score] :
         {std::pair{"eggs", "4\n"}, {"penguin", "7\n"}, {"ladder", "3\n"}}) {
        for (const char* form : {".moves", ".json"}) {
            const std::string stem = released(puzzle);
            EXPECT_EQ(run_unstuck({"verify", puzzle, stem + ".in", stem + form}).out, score)
                << form;
        }
    }
}

class ReleasedExports : public ::testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(
            run_program({"tar", "-xzf", released("exports.tar.gz"), "-C", files_.folder()}).status,
            0);
    }

    Scratch files_;
};

TEST_F(ReleasedExports, KeepTheirAnswers) {
    int count = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(files_.path("kattis/data/secret"))) {
        std::filesystem::path path = entry.path();
        if (path.extension() != ".in") continue;
        const std::string answer = run_unstuck({"solve", "eggs", path}).out;
        EXPECT_EQ(answer, file_text(path.replace_extension(".ans"))) << path;
        ++count;
    }
    EXPECT_GT(count, 100);
}

TEST_F(ReleasedExports, CanBeExportedOver) {
    for (const char* format : {"kattis", "oj"}) {
        const Finished run = run_unstuck(
            {"export", "eggs", "--format", format, "-o", files_.path(format), "--force"});
        EXPECT_EQ(run.status, 0) << run.err;
    }
}

}  // namespace
}  // namespace unstuck::test
