// A study group's repository.
#include <map>
#include <sstream>

#include <unistd.h>
#include <csignal>
#include "problems/problem_fixture.hpp"
#include "support/data.hpp"

namespace unstuck::test {
namespace {

class Study : public ProblemFixture {
protected:
    Study() {
        for (const char* id : {"9001", "9002"}) {
            files_.write(std::string(".set/") + id + "/1.in", "2\n7 2\n");
            files_.write(std::string(".set/") + id + "/1.out", "9\n");
        }
        files_.write(".set/9002/metadata.yaml", "title: 수열의 합\n");
        files_.write("README.md", "# week 3");
        files_.write("week03/kim/BOJ_9001.py", sum_py);
        files_.write("week03/<lee>/9001_2024.py", skips_sevens_py);
    }

    Finished judge_all(Flags flags = {}) {
        flags.insert(flags.end(), {".", "--problems", ".set"});
        return judge(flags);
    }
};

TEST_F(Study, EachFileIsPlacedByItsPathOrListed) {
    files_.write("백준/Gold/16987.\u2005계란으로\u2005계란치기/풀이.py", "print(99)");
    files_.write("park/수열의_합.py", sum_py);
    files_.write("2024/notes.py", "");
    files_.write("programmers/9001.py", "");
    files_.write("park/9001.rb", "");
    const Finished finished = judge_all({"--json"});
    std::map<std::string, std::string> outcomes;
    std::istringstream lines(finished.out);
    for (std::string line; std::getline(lines, line);) {
        const nlohmann::json row = nlohmann::json::parse(line);
        outcomes[row["source"]] = row["problem"].dump() + row["verdict"].dump();
    }
    const std::map<std::string, std::string> expected{
        {"week03/kim/BOJ_9001.py", R"("9001""accepted")"},
        {"week03/<lee>/9001_2024.py", R"("9001""wrong_answer")"},
        {"백준/Gold/16987.\u2005계란으로\u2005계란치기/풀이.py", R"("eggs""wrong_answer")"},
        {"park/수열의_합.py", R"("9002""accepted")"},
        {"2024/notes.py", "nullnull"},
        {"programmers/9001.py", "nullnull"},
        {"park/9001.rb", R"("9001"null)"}};
    EXPECT_EQ(outcomes, expected);
    EXPECT_EQ(finished.status, 2);
}

TEST_F(Study, TheWorkingFolderPlacesOnlyWhatThePathDoesNot) {
    files_.write("class-9001/park/수열의_합.py", sum_py);
    files_.write("class-9001/main.py", sum_py);
    const Finished finished =
        run_unstuck({"judge", ".", "--problems", files_.path(".set"), "--json"},
                    {.folder = files_.path("class-9001")});
    EXPECT_THAT(finished.out, HasSubstr(R"(수열의_합.py","problem":"9002")"));
    EXPECT_THAT(finished.out, HasSubstr(R"(main.py","problem":"9001")"));
}

TEST_F(Study, EveryMediumHasTheTableAndNamesStayText) {
    EXPECT_THAT(judge_all().out, HasSubstr("week03/<lee>"));
    EXPECT_THAT(judge_all({"--csv"}).out, HasSubstr("week03/kim"));
    for (const char* name : {"r.html", "r.md"}) {
        EXPECT_EQ(judge_all({"--report", name}).status, 1);
        const std::string report = file_text(files_.path(name));
        EXPECT_THAT(report, HasSubstr("week03/kim"));
        EXPECT_THAT(report, HasSubstr("7 2"));
        EXPECT_THAT(report, Not(HasSubstr("/<lee> |")));
    }
    EXPECT_THAT(file_text(files_.path("r.html")), Not(HasSubstr("<lee>")));
}

TEST_F(Study, AReportNeverReplacesSomeoneElsesFile) {
    EXPECT_EQ(judge_all({"--report", "README.md"}).status, 2);
    EXPECT_EQ(file_text(files_.path("README.md")), "# week 3");
}

TEST_F(Study, AMemberWithNoFileHasNotSubmitted) {
    files_.write("week04/kim/9002.py", sum_py);
    EXPECT_THAT(judge_all({"--only", "week04"}).out,
                ::testing::ContainsRegex("<lee> +not submitted"));
    EXPECT_THAT(judge_all({"--only", "week04", "--json"}).out, HasSubstr(R"("member":"kim")"));
    const Finished none = judge_all({"--only", "week05"});
    EXPECT_EQ(none.status, 2);
    EXPECT_THAT(none.err, HasSubstr("--only week05"));
}

TEST_F(Study, ALanguageThatWeDoNotRunFailsNothing) {
    files_.write("week03/kim/query.sql", "");
    const Finished finished = judge_all({"--only", "kim"});
    EXPECT_THAT(finished.out, HasSubstr("we do not run .sql files"));
    EXPECT_EQ(finished.status, 0);
}

TEST_F(Study, AnUnchangedFileIsNotJudgedAgain) {
    files_.write("week03/<lee>/9001_2024.py", "import time\nprint(time.time_ns())");
    const std::string first = judge_all({"--json"}).out;
    EXPECT_EQ(judge_all({"--json"}).out, first);
    files_.write(".set/9001/1.out", "10\n");
    EXPECT_THAT(judge_all({"--json"}).out, Not(HasSubstr("\"accepted\"")));
}

TEST_F(Study, ATitleWinsOverADayAndAConflictIsSaid) {
    files_.write(".set/1015/metadata.yaml", "title: 다른 문제\n");
    files_.write(".set/9001/metadata.yaml", "title: 또 다른 문제\n");
    files_.write("x/1015/수열의 합.py", sum_py);
    files_.write("x/9001/수열의 합.py", sum_py);
    const std::string out = judge_all({"--json", "--only", "x/"}).out;
    EXPECT_THAT(out, HasSubstr(R"(1015/수열의 합.py","problem":"9002")"));
    EXPECT_THAT(out, HasSubstr("names both problem 9001 and"));
}

TEST_F(Study, AHandlesDigitsNameNoProblemButAnotherMembersNumberDoes) {
    files_.write("x/kim9001/문제 없음.py", sum_py);
    files_.write("x/kim9001/탈출.py", sum_py);
    files_.write("x/lee/3055_탈출.py", sum_py);
    const std::string out = judge_all({"--json", "--only", "kim9001"}).out;
    EXPECT_THAT(out, HasSubstr(R"(없음.py","problem":null)"));
    EXPECT_THAT(out, HasSubstr(R"(탈출.py","problem":"3055")"));
}

TEST_F(Study, NothingOutsideTheFolderGetsIntoAReport) {
    const std::string secret = cache_.write("secret.txt", "PRIVATE");
    files_.write("swea/1234/a.py", "print('#1 1')");
    files_.write("swea/1234/output.txt", "#1 2\n");
    std::filesystem::create_symlink(secret, files_.path("swea/1234/input.txt"));
    std::filesystem::create_symlink(secret, files_.path("week03/kim/9002.c"));
    EXPECT_THAT(judge_all({"--report", "r.md"}).out, HasSubstr("a link that leaves the folder"));
    EXPECT_THAT(file_text(files_.path("r.md")), Not(HasSubstr("PRIVATE")));
}

TEST_F(Study, CtrlCKeepsTheRowsSoFar) {
    files_.write("week03/kim/9002.py", "import time\ntime.sleep(60)");
    const auto interrupt_the_sleeper = [&](int process) {
        const auto is_sleeping = [&] {
            return run_program({"grep", "-rqs", "time.sleep", temporary_.folder()}).status == 0;
        };
        for (int tries = 0; tries < 2000 && !is_sleeping(); ++tries) usleep(10'000);
        kill(process, SIGINT);
    };
    EXPECT_EQ(judge({".", "--problems", ".set", "--report", "r.md"},
                    {.while_running = interrupt_the_sleeper})
                  .status,
              3);
    EXPECT_THAT(file_text(files_.path("r.md")),
                ::testing::AllOf(HasSubstr("partial result"), HasSubstr("wrong answer")));
}

TEST_F(Study, SweaShowsTheFailingCaseAlone) {
    files_.write("swea/1234/input.txt", "2\n1 2\n7 8\n");
    files_.write("swea/1234/output.txt", "#1 3\n#2 15\n");
    files_.write("swea/1234/a.py", "print('#1 3\\n#2 3')");
    const std::string out = judge({"swea/1234/a.py"}).out;
    EXPECT_THAT(
        out,
        HasSubstr("#2 of 2 in input.txt:\n    7 8\nYour output:  #2 3\nRight answer: #2 15\n"));
}

TEST_F(Study, TestsAreFoundUnderTheSourcesName) {
    files_.write("week05/BojTwoSum/BojTwoSum.py", sum_py);
    files_.write("testcases/BojTwoSum/samples/1.in", "2\n7 2\n");
    files_.write("testcases/BojTwoSum/samples/1.out", "9\n");
    EXPECT_EQ(judge_all({"--only", "week05"}).status, 0);
}

TEST_F(Study, MembersAreEachOthersReferences) {
    const std::string statement =
        "https://school.programmers.co.kr\n\n제한사항\n\n- 1 ≤ n ≤ 9\n\n입출력 예\n\n| n | result "
        "|\n|---|---|\n| 2 | 4 |\n";
    files_.write("fn/kim/프로그래머스/1/70001. 두 배/README.md", statement);
    files_.write("fn/kim/프로그래머스/1/70001. 두 배/두 배.py", "def solution(n): return 2 * n");
    files_.write("fn/lee/PGS_70001.py", "def solution(n): return n * n");
    const Finished tie = judge({"fn"});
    EXPECT_THAT(tie.out, ::testing::ContainsRegex("kim +disagreement\nlee +disagreement"));
    EXPECT_EQ(tie.status, 0);
    files_.write("fn/park/두 배.py", "def solution(n): return n + n");
    EXPECT_THAT(judge({"fn"}).out,
                ::testing::ContainsRegex("kim +accepted\nlee +doubtful\npark +accepted"));
}

TEST_F(Study, AProblemIsFoundByTitleOrAddressButNeverGuessed) {
    files_.write(".set/9001/metadata.yaml",
                 "title: 수열의 곱\nexternalLink: https://example.org/p/9001\n");
    const Launch launch{.environment = {"UNSTUCK_PROBLEMS=" + files_.path(".set")}};
    EXPECT_THAT(run_unstuck({"show", "합", "수열"}, launch).out, HasSubstr("(9002)"));
    EXPECT_THAT(run_unstuck({"show", "http://www.example.org/p/9001/?x"}, launch).out,
                HasSubstr("(9001)"));
    const Finished several = run_unstuck({"show", "수열"}, launch);
    EXPECT_EQ(several.status, 2);
    EXPECT_THAT(several.err,
                ::testing::AllOf(HasSubstr("9001    수열의 곱"), HasSubstr("9002    수열의 합")));
    EXPECT_THAT(run_unstuck({"show", "행렬"}, launch).err, HasSubstr("no id, title or address"));
    EXPECT_EQ(judge({"수열의", "합", "week03/kim/BOJ_9001.py", "--problems", ".set"}).status, 0);
}

TEST_F(Study, ShowTellsOfAProblemAndOfTheCollection) {
    const Launch launch{.environment = {"UNSTUCK_PROBLEMS=" + files_.path(".set")}};
    EXPECT_THAT(run_unstuck({"show", "9002"}, launch).out, HasSubstr("수열의 합"));
    const Finished all = run_unstuck({"show"}, launch);
    EXPECT_THAT(all.out + all.err, HasSubstr("2 problems"));
}

}  // namespace
}  // namespace unstuck::test
