#include <gmock/gmock.h>

#include <algorithm>

#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

void expect_refusal(const Finished& run, const std::string& start) {
    EXPECT_EQ(run.status, 2) << start;
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, testing::StartsWith(start));
    EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << run.err;
}

TEST(Refusal, BadInputGetsOneMessageWithItsPlace) {
    const std::vector<std::array<std::string, 3>> cases{
        {"eggs", "2\n1 1\n1 0\n", "3: weight 0 is outside 1..1000000"},
        {"eggs", "Title\n2\n1 1\n", "3: too few numbers"},
        {"eggs", "5001\n", "1: N 5001 is outside 1..5000"},
        {"ladder", "3 2 2\n1 1\n1 1\n", "3: rung 1 1 is repeated (see line 2)"},
        {"ladder", "4 3 2\n1 2\n2 1\n1 1\n", "4: rung 1 1 touches rung 1 2 (see line 2)"},
        {"ladder", "3 1 2\n1 3\n", "2: line 3 is outside 1..2"},
        {"ladder", "5 x 6\n1 1\n", "1: M \"x\" is not an integer"},
        {"ladder", "9 100000000 9\n", "1: too few numbers"},
        {"penguin", "100000000 2 3\n", "1: too few numbers"},
        {"penguin", "3 2 2\n1 3\n2 3\n", "1: the penguin stands on a support"},
        {"penguin", "4 2 3\n1 3\n3 1\n2 3\n", "3: the links are no tree"},
        {"penguin", "4 2 3\n1 3\n2 3\n4 4\n",
         "4: the links are no tree: block 4 is linked to itself"},
        {"penguin", "5 3 5\n1 5\n2 4\n4 3\n4 5\n", "4: supports 2 and 3 are in one branch"},
    };
    for (const auto& [puzzle, input, message] : cases) {
        expect_refusal(run_unstuck({"solve", puzzle}, {.input = input}), "stdin:" + message);
    }
}

TEST(Refusal, MissingFilesAndFolders) {
    expect_refusal(run_unstuck({"solve", "eggs", "no\x1b.in"}),
                   "no\\x1b.in: cannot read: no such file");
    expect_refusal(run_unstuck({"validate", "eggs", "."}), ".: cannot read: this is a folder");
}

TEST(Refusal, BadUsage) {
    expect_refusal(run_unstuck({}), "no command given");
    expect_refusal(run_unstuck({"slove"}), "unknown command \"slove\"");
    expect_refusal(run_unstuck({"solve"}), "PUZZLE is required");
    expect_refusal(run_unstuck({"solve", "egg"}), "unknown puzzle \"egg\"");
    expect_refusal(run_unstuck({"solve", "eggs", "--time-limit", "nan"}), "--time-limit takes");
    expect_refusal(run_unstuck({"solve", "eggs", "--threads", "0"}), "--threads takes");
    expect_refusal(run_unstuck({"gen", "eggs", "--family", "odd"}), "unknown family");
    expect_refusal(run_unstuck({"gen", "eggs", "--size", "3x3"}), "--size \"3x3\"");
    expect_refusal(run_unstuck({"gen", "ladder", "--size", "1"}), "--size \"1\"");
}

TEST(Refusal, NamesTheTrueRangeOfSeconds) {
    expect_refusal(run_unstuck({"solve", "eggs", "--time-limit", "1e308"}),
                   "--time-limit takes seconds from 0.000000001 to 1000000000, not");
}

TEST(Refusal, ComesBeforeTheEndOfAnEndlessStream) {
    const auto endless = [](const std::string& command, const std::string& header) {
        return run_program({"sh", "-c", R"((echo "$2"; yes 1 2) 2>/dev/null | "$0" "$1" penguin)",
                            binary_path(), command, header});
    };
    expect_refusal(endless("solve", "200000000 2 3"), "stdin:1: N 200000000 is outside");
    expect_refusal(endless("solve", "3 2 3"), "stdin:4: too many numbers");
    EXPECT_EQ(endless("validate", "400000 2 3").status, 1);
}

TEST(Refusal, UsageIsWhollyInOneLanguage) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"solve"}, "PUZZLE 값이 필요합니다 ("},
        {{"solve", "eggs", "--odd"}, "알 수 없는 옵션이나 인자입니다: --odd ("},
        {{"solve", "eggs", "--threads"}, "--threads 뒤에 값이 필요합니다 ("},
        {{"gen", "eggs", "--seed", "1", "--seed", "2"}, "--seed 옵션을 두 번 이상 주었습니다 ("},
        {{"judge", "eggs", "a.py", "--json", "--csv"},
         "--json 옵션과 --csv 옵션은 함께 쓸 수 없습니다 ("}};
    for (const auto& [words, message] : cases) {
        expect_refusal(run_unstuck(words, {.environment = {"LC_ALL=ko_KR.UTF-8"}}), message);
    }
}

TEST(Refusal, SpeaksKoreanByFlagOrLocale) {
    const std::string message = "stdin:1: 무게 값(0)이";
    expect_refusal(run_unstuck({"solve", "eggs", "--lang", "ko"}, {.input = "1 1 0"}), message);
    expect_refusal(
        run_unstuck({"solve", "eggs"}, {.input = "1 1 0", .environment = {"LC_ALL=ko_KR.UTF-8"}}),
        message);
}

}  // namespace
}  // namespace unstuck::test
