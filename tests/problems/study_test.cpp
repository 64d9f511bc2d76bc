// A study group's repository.
#include <map>
#include <sstream>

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

TEST_F(Study, ShowTellsOfAProblemAndOfTheCollection) {
    const Launch launch{.environment = {"UNSTUCK_PROBLEMS=" + files_.path(".set")}};
    EXPECT_THAT(run_unstuck({"show", "9002"}, launch).out, HasSubstr("수열의 합"));
    const Finished all = run_unstuck({"show"}, launch);
    EXPECT_THAT(all.out + all.err, HasSubstr("2 problems"));
}

}  // namespace
}  // namespace unstuck::test
