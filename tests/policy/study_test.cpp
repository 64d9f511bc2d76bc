// Members, votes and numbered cases.
#include "policy/fakes.hpp"
#include "report/numbered_cases.hpp"
#include "study/members.hpp"
#include "study/names.hpp"
#include "study/peers.hpp"

namespace unstuck::test {
namespace {

using Names = std::vector<std::string>;

Names members_in(const Names& paths, const Names& given = {}) {
    std::vector<study::Solution> solutions;
    for (const std::string& path : paths) {
        const std::string number = study::number_in(path);
        solutions.push_back({path, number, number == "1000" ? "A+B" : "나무 자르기"});
    }
    return study::members_of(solutions, given).member_of;
}

TEST(Members, AreToldApartInEachLayout) {
    for (const char* layout :
         {"@/week1/#.py", "week1/BOJ_#/@.py", "BOJ_#_@.py",
          "@/백준/Gold/#. 나무 자르기/나무 자르기.py", "2024-01/graphs/@/Main#.java",
          "DP/#_@_나무자르기.cpp", "archive/@/#/main.py"}) {
        const auto path = [&](const char* name, const char* number) {
            return replaced(replaced(layout, "@", name), "#", number);
        };
        EXPECT_THAT(members_in({path("kim", "2805"), path("lee", "2805"), path("kim", "2806"),
                                path("lee", "2806"), path("박", "2806")}),
                    ElementsAre("kim", "lee", "kim", "lee", "박"))
            << layout;
    }
}

TEST(Members, NeedNoProblemInCommon) {
    EXPECT_THAT(members_in({"repo/kim/week1/1000.py", "repo/lee/week1/2805.py"}),
                ElementsAre("kim", "lee"));
}

TEST(Members, MayHaveInitialsThatAreAlsoAFilingWord) {
    EXPECT_THAT(members_in({"JY_2805.py", "HW_2805.py", "SB_2805.py", "JY_2806_dp.py", "HW_2806.py",
                            "SB_2806.py"}),
                ElementsAre("JY", "HW", "SB", "JY", "HW", "SB"));
}

TEST(Members, AreNotTiersOrTitles) {
    EXPECT_THAT(members_in({"백준/Bronze/1000. A+B/A+B.py",
                            "백준/Silver/2805. 나무 자르기/나무 자르기.py"}),
                ElementsAre("", ""));
}

TEST(Members, WhoseFoldersEndAlikeStayApart) {
    EXPECT_THAT(
        members_in({"red/kim/1000.py", "blue/kim/1000.py", "red/lee/1000.py", "blue/park/1000.py"}),
        ElementsAre("red/kim", "blue/kim", "lee", "park"));
    EXPECT_THAT(members_in({"team1/kim/1000.py", "team2/kim/1000.py"}),
                ElementsAre("team1/kim", "team2/kim"));
    EXPECT_THAT(members_in({"minsu/1000.py", "kimminsu/1000.py"}),
                ElementsAre("minsu", "kimminsu"));
}

TEST(Members, MayBeNamed) {
    EXPECT_THAT(members_in({"gold/1000.py", "x/1000_Kim-A.py", "y/1000.py"}, {"gold", "kim-a"}),
                ElementsAre("gold", "kim-a", ""));
}

TEST(Names, DecomposedHangulAndOddMarksAreFolded) {
    EXPECT_EQ(study::folded("\u1102\u1161\u1106\u116E\u2005A＋B"), "나무a+b");
    EXPECT_EQ(study::number_in("boj1629_kim12345"), "1629");
    EXPECT_EQ(study::number_in("0915_016234"), "16234");
}

std::vector<study::Standing> vote(const Names& outputs,
                                  const Names& members = {"a", "b", "c", "d"}) {
    std::vector<study::Ballot> ballots;
    for (const std::string& output : outputs)
        ballots.push_back({members[ballots.size()], {{"input", output}}});
    return study::standings_of(ballots);
}

TEST(Peers, OnlyOneAgainstTwoIsInDoubt) {
    const auto standings = vote({"1", "2", "1"});
    EXPECT_THAT(standings[1].opponents, ElementsAre(0, 2));
    EXPECT_THAT(standings[0].opponents, IsEmpty());
    EXPECT_EQ(standings[0].rival, std::nullopt);
    EXPECT_EQ(standings[0].agreed, 1);
}

TEST(Peers, ATieBlamesNobody) {
    for (const auto& standings : {vote({"1", "2"}), vote({"1", "1", "2", "2"}),
                                  vote({"1", "2", "3"}), vote({"1", "1", "2"}, {"a", "a", "b"})}) {
        for (const study::Standing& standing : standings) {
            EXPECT_THAT(standing.opponents, IsEmpty());
            EXPECT_TRUE(standing.rival);
        }
    }
}

std::optional<std::string> second_case_of(std::string_view input) {
    return report::first_failing_case(input, "#1 1\n#2 0\n#3 0\n", "#1 1\n#2 2\n#3 3\n")
        .value()
        .input;
}

TEST(NumberedCases, TheFirstThatFailsIsCutOutWhereItsLinesAreSure) {
    EXPECT_EQ(second_case_of("3\n1 2\n3 4 5\n6\n"), "3 4 5\n");
    EXPECT_EQ(second_case_of("3\n1\n7\n2\n8 9\n3\n1 2 3\n"), "2\n8 9\n");
    EXPECT_EQ(second_case_of("3\n1\n.\n2\n..\n.#\n4\n....\n....\n....\n....\n"), "2\n..\n.#\n");
    EXPECT_EQ(second_case_of("1\nab\n2\ncd\n3\nef\n"), "2\ncd\n");
    EXPECT_EQ(second_case_of("3\na b\nc\nd e f\ng\n"), std::nullopt);
    EXPECT_FALSE(report::first_failing_case("1\n", "#1 1\n#2 2\n", "#1 1\n#2 2\n"));
}

}  // namespace
}  // namespace unstuck::test
