// Each way of giving a problem, and each way in which one can be broken.
#include <filesystem>

#include "base/format.hpp"
#include "problems/problem_fixture.hpp"

namespace unstuck::test {
namespace {

using Formats = ProblemFixture;
using FormatsSlow = ProblemFixture;

TEST_F(Formats, TestcaseAcFolderByPathOrId) {
    write_sum_problem("set/boj/9001");
    const nlohmann::json right = judged({"set/boj/9001"}, "a.py", sum_py);
    EXPECT_EQ(right["verdict"], "accepted");
    EXPECT_EQ(right["time_limit_ms"], 5000);
    const nlohmann::json wrong = judged({"9001", "--problems", "set"}, "a.py", skips_sevens_py);
    EXPECT_EQ(wrong["problem"], "9001");
    EXPECT_EQ(wrong["verdict"], "wrong_answer");
    EXPECT_EQ(wrong["failure"]["origin"], "generator");
    EXPECT_EQ(wrong["failure"]["expected"], nullptr);
    // With no validator, no input is invented.
    EXPECT_GE(std::stoi(wrong["failure"]["input"].get<std::string>()), 12);
}

TEST_F(Formats, AnUnknownIdSaysHowToGetACollection) {
    files_.write("a.py", sum_py);
    const Finished finished =
        judge({"14502", "a.py"}, {.environment = {"XDG_DATA_HOME=" + files_.path("data")}});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("git clone"));
    EXPECT_THAT(finished.err, HasSubstr(files_.path("data/unstuck/problems")));
}

TEST_F(Formats, LooseFilesMakeAStressTest) {
    files_.write("slow.py", sum_py);
    files_.write("gen.c", generator_c);
    const Flags loose{"--reference", "slow.py", "--generator", "gen.c"};
    EXPECT_EQ(judged(loose, "a.c", replaced(sum_c, "sum += x", "sum += x % 30"))["verdict"],
              "wrong_answer");
}

TEST_F(Formats, SamplesAloneAreCalledWeak) {
    files_.write("p/test/sample-1.in", "2\r\n1 2\r\n");
    files_.write("p/test/sample-1.out", "3\r\n");
    const nlohmann::json result = judged({"p"}, "a.py", "print(3)");
    EXPECT_EQ(result["verdict"], "accepted");
    EXPECT_THAT(ids_of(result["warnings"]), ElementsAre("size-not-reached", "samples-only"));
}

TEST_F(Formats, ALongOutputIsShownWhereItFirstDiffers) {
    std::string answer;
    for (int line = 0; line < 5000; ++line) answer += formatted("{}\n", line);
    files_.write("t/1.in", "'$(touch x)' \x1b[2J\n");
    files_.write("t/1.ans", answer);
    files_.write("a.py", "for i in range(5000): print(i if i != 4000 else 'oops')");
    const Finished finished = judge({"--tests", "t", "a.py"});
    EXPECT_THAT(finished.out, HasSubstr("line 4001, word 1: \"oops\" in place of \"4000\""));
    EXPECT_THAT(finished.out, Not(HasSubstr("\x1b")));
    EXPECT_LT(finished.out.size(), 2000U);
}

TEST_F(Formats, KattisFlagsAndOutputValidator) {
    files_.write("p/problem.yaml", "name: Third\nvalidator_flags: float_tolerance 1e-3\n");
    files_.write("p/data/secret/1.in", "1\n");
    files_.write("p/data/secret/1.ans", "about 0.33333\n");
    EXPECT_EQ(judged({"p"}, "a.py", "print('ABOUT 0.3334')")["verdict"], "accepted");
    EXPECT_EQ(judged({"p"}, "a.py", "print('about 0.34')")["verdict"], "wrong_answer");

    files_.write("p/problem.yaml", "name: Any odd number\nvalidation: custom\n");
    files_.write("p/output_validators/odd/odd.py", "exit(43 - int(input()) % 2)");
    EXPECT_EQ(judged({"p"}, "a.py", "print(5)")["verdict"], "accepted");
    EXPECT_EQ(judged({"p"}, "a.py", "print(6)")["verdict"], "wrong_answer");
    EXPECT_THAT(judged({"p"}, "a.py", "print('x')")["error"], HasSubstr("checker"));
}

TEST_F(Formats, OutputOnly) {
    files_.write("p/metadata.yaml", "outputOnly: true\n");
    files_.write("p/correct_hello.py", "print('Hello')");
    EXPECT_EQ(judged({"p"}, "a.py", "print('Hello')")["verdict"], "accepted");
    EXPECT_EQ(judged({"p"}, "a.py", "print('Hullo')")["verdict"], "wrong_answer");
}

TEST_F(Formats, ATimeLimitOfZeroIsUnknown) {
    write_sum_problem("p");
    files_.write("p/metadata.yaml", "timeLimitMs: 0\n");
    EXPECT_EQ(judged({"p"}, "a.c", sum_c)["verdict"], "accepted");
    files_.write("p/metadata.yaml", "timeLimitMs: -5\n");
    EXPECT_THAT(refusal({"p"}), HasSubstr("metadata.yaml:1"));
}

TEST_F(Formats, ABrokenProblemIsNeverTheLearnersVerdict) {
    const auto with = [&](const std::string& name, const std::string& bytes) {
        std::filesystem::remove_all(files_.path("p"));
        write_sum_problem("p");
        files_.write("p/" + name, bytes);
        return refusal({"p"});
    };
    EXPECT_THAT(with("interactor.cpp", ""), HasSubstr("interactive"));
    EXPECT_THAT(with("metadata.yaml", "title: ["), HasSubstr("metadata.yaml"));
    EXPECT_THAT(with("metadata.yaml", "isSpecialJudge: true"), HasSubstr("checker"));
    EXPECT_THAT(with("correct_sum.c", "int main( {"), HasSubstr("does not compile"));
    EXPECT_THAT(with("sample_1.out", "4\n"), HasSubstr("fails its own test"));
    EXPECT_THAT(with("generator_random.c", "int main() { return 3; }"), HasSubstr("status 3"));
    files_.write("q/metadata.yaml", "title: Nothing yet\n");
    EXPECT_THAT(refusal({"q"}), HasSubstr("no reference"));
}

TEST_F(Formats, AnInputOnWhichReferencesDifferIsLeftOut) {
    write_sum_problem("p");
    const std::string other = replaced(sum_c, "sum += x", "sum += x == 7 ? 0 : x");
    files_.write("p/correct_third.c", other);
    const nlohmann::json result = judged({"p"}, "a.c", other);
    EXPECT_EQ(result["verdict"], "accepted");
    EXPECT_THAT(ids_of(result["warnings"]), ElementsAre("size-not-reached", "references-differ"));
}

TEST_F(Formats, AProblemsProgramsRunInTheSandbox) {
    files_.write("p/metadata.yaml", "outputOnly: true\n");
    files_.write("p/correct_spy.py",
                 formatted("import os\nprint(os.path.exists('{}'))", files_.path("p")));
    EXPECT_EQ(judged({"p"}, "a.py", "print(False)")["verdict"], "accepted");
    EXPECT_EQ(judged({"p", "--no-sandbox"}, "a.py", "print(True)")["verdict"], "accepted");
}

TEST_F(Formats, AChangedReferenceIsBuiltAgain) {
    files_.write("t/1.in", "2\n1 2\n");
    const Flags loose{"--reference", "r.c", "--tests", "t"};
    files_.write("r.c", sum_c);
    EXPECT_EQ(judged(loose, "a.py", sum_py)["verdict"], "accepted");
    files_.write("r.c", replaced(sum_c, "sum = 0", "sum = 1"));
    EXPECT_EQ(judged(loose, "a.py", sum_py)["failure"]["expected_output"], "4\n");
}

TEST_F(FormatsSlow, OurOwnExportIsAPackage) {
    run_unstuck({"export", "eggs", "--format", "kattis", "-o", files_.path("p")});
    EXPECT_EQ(judged({"p"}, "a.c", eggs_program())["verdict"], "accepted");
    EXPECT_EQ(judged({"p"}, "a.c", eggs_program("> 0", ">= 0"))["verdict"], "wrong_answer");
}

}  // namespace
}  // namespace unstuck::test
