// Tests, packages and caches as they are found on disks.
#include <filesystem>

#include "base/format.hpp"
#include "problems/problem_fixture.hpp"
#include "support/data.hpp"

namespace unstuck::test {
namespace {

namespace fs = std::filesystem;

class Files : public ProblemFixture {
protected:
    void write_pair(const std::string& input, const std::string& answer) {
        files_.write(input, "2\n1 2\n");
        files_.write(answer, "3\n");
    }
    void write_zip(const std::string& entries) {
        const std::string script =
            "import zipfile\nz = zipfile.ZipFile('t.zip', 'w', 8)\n" + entries + "\nz.close()";
        ASSERT_EQ(run_program({"python3", "-c", script}, {.folder = files_.folder()}).status, 0);
    }
    nlohmann::json verdict_of(const Flags& problem, const std::string& code) {
        return judged(problem, "a.c", code)["verdict"];
    }
};
using FilesSlow = Files;

TEST_F(Files, TestsAreFoundUnderTheNamesThatPeopleGiveThem) {
    write_pair("t/01/SUM.INP", "t/01/SUM.OUT");
    write_pair("t/3.in", "t/3.out.txt");
    write_pair("t/input/input4.txt", "t/output/output4.txt");
    write_pair("t/sum.in.5", "t/sum.out.5");
    write_pair("t/samples/6.in", "t/samples/6.ans");
    files_.write("t/7.in", "1\n1\n");
    const nlohmann::json result = judged({"t"}, "a.c", sum_c);
    EXPECT_EQ(result["evidence"]["by_origin"], nlohmann::json({{"sample", 1}, {"test", 5}}));
    EXPECT_THAT(result["warnings"][0]["text"], HasSubstr("7.in"));
}

TEST_F(Files, AZipIsReadOrRefusedWithItsCause) {
    write_zip("z.writestr('p/1.in', '2\\n1 2\\n'); z.writestr('p/1.out', '3\\n')");
    EXPECT_EQ(verdict_of({"t.zip"}, sum_c), "accepted");
    files_.write("t.zip", file_text(files_.path("t.zip")).substr(0, 90));
    EXPECT_THAT(refusal({"--tests", "t.zip"}),
                HasSubstr("t.zip: cannot unpack this zip: it is broken"));
    write_zip("z.writestr('../1.in', '')");
    EXPECT_THAT(refusal({"t.zip"}), HasSubstr("outside"));
    write_zip("z.writestr('1.in', ''); z.filelist[0].file_size = 600 << 20");
    EXPECT_THAT(refusal({"t.zip"}), HasSubstr("512 MiB"));
}

TEST_F(Files, CphsFileIsFoundBesideItsSource) {
    files_.write(
        ".cph/.a.c_0f.prob",
        R"({"name": "Sum", "timeLimit": 3000, "tests": [{"input": "2\n1 2", "output": "3"}]})");
    EXPECT_EQ(judged({}, "a.c", sum_c)["time_limit_ms"], 3000);
    files_.write(".cph/.a.c_0f.prob", R"({"tests": [{"input": 5}]})");
    EXPECT_THAT(refusal({".cph/.a.c_0f.prob"}), HasSubstr(".a.c_0f.prob: cannot read"));
}

TEST_F(Files, AnIdAndLooseFilesCombine) {
    write_pair("set/9001/1.in", "set/9001/1.out");
    files_.write("more/1.in", "1\n7\n");
    files_.write("friend.c", sum_c);
    const Flags problem{"9001", "--problems", "set", "--tests", "more", "--reference", "friend.c"};
    EXPECT_EQ(judged(problem, "a.py", skips_sevens_py)["failure"]["expected_output"], "7\n");
}

TEST_F(Files, ACaseIsFoundWithoutItsLastLineFeed) {
    write_pair("t/1.in", "t/1.out");
    files_.write("case", "2\r\n1 2");
    EXPECT_EQ(verdict_of({"t", "--case", "case"}, sum_c), "accepted");
}

TEST_F(Files, HeadersBesideTheSourceAndOnTheIncludePathServeInTheSandbox) {
    write_pair("t/1.in", "t/1.out");
    files_.write("lib/one.h", "#define ONE 1\n");
    files_.write("my/two.h", "#include <one.h>\n#define TWO 2\n");
    files_.write(
        "a.c",
        "#include <stdio.h>\n#include \"my/two.h\"\nint main() { printf(\"%d\", ONE + TWO); }");
    EXPECT_EQ(judge({"t", "a.c", "--sandbox"}, {.environment = {"C_INCLUDE_PATH=lib"}}).status, 0);
}

TEST_F(Files, EachRunInTheSandboxStartsClean) {
    write_pair("t/1.in", "t/1.out");
    write_pair("t/2.in", "t/2.out");
    EXPECT_EQ(verdict_of({"t", "--sandbox", "--threads", "1"},
                         "#include <stdio.h>\nint main() { puts(fopen(\"/tmp/mark\", \"wx\") ? "
                         "\"3\" : \"0\"); }"),
              "accepted");
}

TEST_F(Files, AKattisGroupInheritsItsFlagsAndItsValidatorAlwaysDecides) {
    files_.write("p/problem.yaml", "problem_format_version: 2025-09\nlimits:\n  time_limit: 1\n");
    files_.write("p/data/secret/test_group.yaml",
                 "output_validator_args: [float_tolerance, '0.5']\n");
    write_pair("p/data/secret/loose/1.in", "p/data/secret/loose/1.ans");
    const nlohmann::json near = judged({"p"}, "a.py", "print(3.2)");
    EXPECT_EQ(near["verdict"], "accepted");
    EXPECT_EQ(near["time_limit_ms"], 1000);
    files_.write("p/data/secret/loose/1.yaml", "output_validator_args: []\n");
    EXPECT_EQ(judged({"p"}, "a.py", "print(3.2)")["verdict"], "wrong_answer");

    files_.write("p/data/secret/loose/1.ans", "");
    files_.write("p/output_validator/README", "");
    files_.write("p/output_validator/run", "#!/bin/sh\nread word && exit 42\nexit 43\n");
    EXPECT_EQ(verdict_of({"p"}, "int main() {}"), "wrong_answer");
    EXPECT_EQ(verdict_of({"p"}, sum_c), "accepted");
}

TEST_F(Files, AKattisLimitFollowsTheSlowestAcceptedSubmission) {
    files_.write("p/problem.yaml", "limits:\n  time_multiplier: 20\n");
    write_pair("p/data/secret/1.in", "p/data/secret/1.ans");
    files_.write("p/submissions/accepted/fast.c", sum_c);
    files_.write(
        "p/submissions/accepted/slow.c",
        "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 8); puts(\"3\"); }");
    EXPECT_GE(judged({"p"}, "a.c", sum_c)["time_limit_ms"], 3000);
}

TEST_F(Files, ADamagedCacheIsMadeAgainAndAFullOneIsTrimmed) {
    write_sum_problem("p");
    const nlohmann::json first = judged({"p"}, "a.py", skips_sevens_py);
    EXPECT_EQ(judged({"p"}, "a.py", skips_sevens_py)["tests"], first["tests"]);
    for (const auto& entry : fs::recursive_directory_iterator(cache_.folder())) {
        if (entry.is_regular_file()) fs::resize_file(entry, entry.file_size() / 2);
    }
    EXPECT_EQ(judged({"p"}, "a.py", skips_sevens_py)["failure"], first["failure"]);

    const std::string old_entry =
        cache_.write("unstuck/entries/0123456789abcdef", std::string(2 << 20, ' '));
    const std::string not_ours = cache_.write("unstuck/notes.txt", "mine");
    judge({"p", "a.py", "--seed", "2"}, {.environment = {"UNSTUCK_CACHE_MIB=1"}});
    EXPECT_FALSE(fs::exists(old_entry));
    EXPECT_TRUE(fs::exists(not_ours));
}

TEST_F(Files, TwoJudgesMayShareTheCache) {
    write_sum_problem("p");
    files_.write("a.c", sum_c);
    const auto another = [&](int) { EXPECT_EQ(judge({"p", "a.c"}).status, 0); };
    EXPECT_EQ(judge({"p", "a.c"}, {.while_running = another}).status, 0);
}

TEST_F(Files, ALongAnswerRaisesTheOutputLimit) {
    files_.write("t/1.in", "");
    files_.write("t/1.out", std::string(17 << 20, '1'));
    EXPECT_EQ(judged({"t"}, "a.py", "print('1' * (17 << 20))")["verdict"], "accepted");
}

TEST_F(FilesSlow, ARuntimesOwnStartIsNotHeldAgainstAProgramAndJavaMayFillItsHeap) {
    write_pair("p/sample_1.in", "p/sample_1.out");
    files_.write("p/metadata.yaml", "memoryLimitMb: 2\n");
    EXPECT_EQ(judged({"p"}, "a.js", "console.log(3)")["verdict"], "accepted");
    const std::string java =
        "class Main { public static void main(String[] w) { System.out.println(3 + @); } }";
    EXPECT_EQ(judged({"p"}, "Main.java", replaced(java, "@", "0"))["verdict"], "accepted");
    files_.write("p/metadata.yaml", "memoryLimitMb: 256\n");
    EXPECT_EQ(judged({"p"}, "Main.java", replaced(java, "@", "(new int[100000000])[0]"))["verdict"],
              "accepted");
}

TEST_F(Files, FunctionsNeedNoStatementWhereThereIsAGenerator) {
    files_.write("brute.py", "def solution(a): return max(a)");
    files_.write("gen.c",
                 "int main(int count, char** words) { printf(\"[%d, 2]\", atoi(words[1]) % 4); }");
    const std::string first = "def solution(a): return a[0]";
    EXPECT_EQ(judged({"--reference", "brute.py", "--generator", "gen.c"}, "a.py", first)["verdict"],
              "wrong_answer");
    EXPECT_THAT(judged({"--reference", "brute.py"}, "a.py", first)["error"],
                HasSubstr("--examples"));
}

TEST_F(FilesSlow, AnIncludeThatOnlyThisLibraryNeedsIsAWarning) {
    write_pair("t/1.in", "t/1.out");
    const nlohmann::json result =
        judged({"t", "--hint"}, "a.cpp",
               "#include <cstdio>\nint main() { printf(\"%d\", std::gcd(6, 9)); }");
    EXPECT_EQ(result["verdict"], "accepted");
    EXPECT_THAT(ids_of(result["warnings"]), ::testing::Contains("missing-include"));
}

TEST_F(Files, SolveAndGenRunAProblemsOwnPrograms) {
    write_sum_problem("p");
    const auto run = [&](const Flags& words, const std::string& input) {
        return run_unstuck(
            words, {input, {"XDG_CACHE_HOME=" + cache_.folder().string()}, files_.folder()});
    };
    EXPECT_EQ(run({"solve", "p"}, "2\r\n5 6").out, "11\n");
    EXPECT_NE(run({"gen", "p", "--seed", "1"}, "").out, run({"gen", "p", "--seed", "2"}, "").out);
    EXPECT_EQ(run({"solve", "p", "--moves"}, "").status, 2);
}

TEST_F(Files, AnEditorGetsAFindingAtItsLine) {
    write_pair("t/1.in", "t/1.out");
    files_.write("a.py", "if input():\n    print([][0])\n");
    EXPECT_THAT(judge({"t", "a.py", "--editor"}).out, HasSubstr("\na.py:2:5: error: "));
    files_.write("a.c", "int main() {\n  return x;\n}\n");
    EXPECT_THAT(judge({"t", "a.c", "--editor"}).out, ::testing::StartsWith("a.c:2:3: error: "));
}

}  // namespace
}  // namespace unstuck::test
