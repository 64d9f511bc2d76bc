// Functions in each language, judged with the real binary.
#include "base/format.hpp"
#include "functions/statements.hpp"
#include "problems/problem_fixture.hpp"

namespace unstuck::test {
namespace {

constexpr const char* largest_py = "def solution(a):\n    return max(a)\n";
constexpr const char* from_zero_py =
    "def solution(a):\n    print('seen', a)\n    best = 0\n    for x in a:\n        best = "
    "max(best, x)\n    return best\n";

class Functions : public ProblemFixture {
protected:
    void SetUp() override {
        files_.write("s.txt", page_of("1 ≤ a의 길이 ≤ 9\n-9 ≤ a의 원소 ≤ 9",
                                      "a;result\n[1, 5];5\n[3, -2, 0];3"));
        files_.write("r.py", largest_py);
    }

    nlohmann::json against_reference(const std::string& code, Flags flags = {}) {
        flags.insert(flags.end(), {"--examples", "s.txt", "--reference", "r.py"});
        if (std::ranges::count(flags, "--fix") == 0)
            flags.emplace_back("--hint");  // which is quicker
        return judged(flags, "a.py", code);
    }

    // Each type goes in, and the strings come back with a mark. The program is judged on its
    // example.
    void expect_driven(const std::string& name, const std::string& code) {
        const std::string words = R"(["a\"b", "한 \\"])";
        files_.write("s.txt", page_of("", "n;rows;words;on;result\n5000000000;[[1, -2], [3, 4]];" +
                                              words + ";true;" + words));
        files_.write("case", "5000000000, [[1, -2], [3, 4]], " + words + ", true");
        const nlohmann::json result =
            judged({"--examples", "s.txt", "--case", "case", "--hint"}, name, code);
        EXPECT_EQ(result["verdict"], "accepted") << result;
    }
};

using FunctionsSlow = Functions;

TEST_F(Functions, AMadeInputIsOnlyDoubtfulAndIsShrunk) {
    const nlohmann::json result = against_reference(from_zero_py);
    EXPECT_EQ(result["verdict"], "doubtful");
    EXPECT_EQ(result["failure"]["origin"], "inferred");
    EXPECT_EQ(result["failure"]["input"], "[-1]\n");
    EXPECT_EQ(result["failure"]["output"], "0\n");
    EXPECT_EQ(result["failure"]["printed"], "seen [-1]\n");
    const std::string report =
        judge({"--examples", "s.txt", "--reference", "r.py", "a.py", "--lang", "ko", "--hint"}).out;
    EXPECT_THAT(report, HasSubstr("a = [-1]"));
    EXPECT_THAT(report, HasSubstr("가정한 조건: 1 <= len(a) <= 9; -9 <= a[i] <= 9."));
}

TEST_F(Functions, ConstraintsMakeTheVerdictPlainOrTheInputIllegal) {
    files_.write("c", run_unstuck({"show", "--examples", files_.path("s.txt")}).out);
    EXPECT_EQ(against_reference(from_zero_py, {"--constraints", "c"})["verdict"], "wrong_answer");
    files_.write("c", "sum(a) >= 0\n");
    EXPECT_EQ(against_reference(from_zero_py, {"--constraints", "c"})["verdict"], "accepted");
}

TEST_F(Functions, AValidatorAndAGeneratorAreCode) {
    files_.write("v.py", "def valid(a):\n    return max(a) >= 0\n");
    EXPECT_EQ(against_reference(from_zero_py, {"--validator", "v.py"})["verdict"], "accepted");
    files_.write("g.c", "int main(int n, char** words) { printf(\"[-%s, -200]\\n\", words[1]); }");
    const nlohmann::json result = against_reference(from_zero_py, {"--generator", "g.c"});
    EXPECT_EQ(result["verdict"], "wrong_answer");
    EXPECT_EQ(result["failure"]["origin"], "generator");
}

TEST_F(Functions, ReferencesMustPassTheExamplesAndAgree) {
    files_.write("zero.py", from_zero_py);
    const nlohmann::json result = against_reference(from_zero_py, {"--reference", "zero.py"});
    EXPECT_EQ(result["verdict"], "accepted");
    EXPECT_THAT(ids_of(result["warnings"]), ::testing::Contains("references-differ"));
    files_.write("r.py", "def solution(a):\n    return a[0]\n");
    EXPECT_THAT(against_reference(largest_py).value("error", ""),
                HasSubstr("r.py fails example 1 of s.txt: it returns 1 in place of 5"));
}

TEST_F(Functions, AReadmeBesideTheSourceNeedsNoFlagAndCrashesNeedNoReference) {
    files_.write("p/README.md",
                 "### 문제 설명\n\n<h5>제한사항</h5>\n<ul><li>1 ≤ <code>a</code>의 길이 ≤ "
                 "10<sup>2</sup></li></ul>\n<h5>입출력 "
                 "예</h5>\n<table><tr><th>a</th><th>result</th></tr><tr><td>[1, "
                 "5]</td><td>5</td></tr></table>\n");
    const nlohmann::json result =
        judged({}, "p/a.py", "def solution(a):\n    a.sort()\n    return max(a[1:])\n");
    EXPECT_EQ(result["verdict"], "doubtful");
    EXPECT_EQ(result["failure"]["input"], "[1]\n");
    EXPECT_EQ(result["diagnosis"][0]["line"], 3);
    EXPECT_THAT(result["failure"]["stderr"].get<std::string>(), Not(HasSubstr("unstuck_call")));
}

TEST_F(Functions, WideDisagreementUnderAnUnreadPromiseBlamesNobody) {
    files_.write("s.txt",
                 page_of("1 ≤ a의 길이 ≤ 9\n-9 ≤ a의 원소 ≤ 9\n가장 큰 수는 항상 맨 뒤에 있습니다.",
                         "a;result\n[1, 5];5\n[-3, 0];0\n[-2];-2"));
    const nlohmann::json result = against_reference("def solution(a):\n    return a[-1]\n");
    EXPECT_EQ(result["verdict"], "accepted");
    EXPECT_EQ(result["tests"], 3);
    EXPECT_THAT(ids_of(result["warnings"]),
                ::testing::IsSupersetOf({"inputs-unsure", "samples-only"}));
}

TEST_F(Functions, AnOpenBracketIsReportedInTheLearnersFile) {
    const nlohmann::json result = judged({"--examples", "s.txt"}, "a.js",
                                         "function solution(a) {\n  if (a) {\n  return 1;\n}\n");
    EXPECT_EQ(result["compiler_output"], "a.js:1: error: this `{` is never closed\n");
}

TEST_F(FunctionsSlow, FixEditsTheLearnersText) {
    files_.write("case", "[1, 5]");
    const nlohmann::json result =
        against_reference("def solution(a):\n    return min(a)\n", {"--fix", "--case", "case"});
    EXPECT_EQ(result["verdict"], "wrong_answer");
    EXPECT_THAT(result["fix"]["patch"].get<std::string>(), HasSubstr("+    return max(a)"));
}

TEST_F(Functions, PythonKeepsItsOwnEnding) {
    expect_driven("a.py",
                  "list = 0\ndef solution(n, rows, words, on):\n    print(n, end='')\n    return "
                  "tuple(words) if on and n > 2**32 and rows[0][1] == -2 else []\nif __name__ == "
                  "'__main__':\n    input(), input(), 1 / 0\n");
    expect_driven("b.py",
                  "class Solution:\n    def pick(self, n, rows: List[List[int]], words, on):\n     "
                  "   return deque(words)\n");
}

TEST_F(FunctionsSlow, JavaScript) {
    expect_driven("a.js",
                  "const solution = (n, rows, words, on) => on && rows[1][1] === 4 && new "
                  "Set(words)\nconsole.log(1) // end");
}

TEST_F(FunctionsSlow, Java) {
    expect_driven(
        "a.java",
        "import java.util.*;\npublic class Solution {\n public static void main(String[] w) { "
        "System.exit(1); }\n"
        " public List<String> solution(long n, int[][] rows, List<String> words, boolean on) {\n"
        "  return on && n == 5000000000L && rows[0][1] == -2 ? words : null; } }");
}

TEST_F(FunctionsSlow, Cpp) {
    expect_driven(
        "a.cpp",
        "#include <string>\n#include <vector>\n#define int long long\nusing namespace std;\n"
        "vector<string> solution(int n, const vector<vector<int>>& rows, vector<string> words, "
        "bool on) {\n"
        " if (!on || n != 5000000000 || rows[0][1] != -2) words.clear();\n return words; }\nsigned "
        "main() { return 1; }");
}

TEST_F(FunctionsSlow, C) {
    expect_driven("a.c",
                  "#include <stdbool.h>\n#include <stdlib.h>\n"
                  "char** solution(long long n, int** rows, size_t rows_rows, size_t rows_cols, "
                  "const char* words[], size_t words_len, bool on) {\n"
                  " char** answer = malloc(99 * sizeof(char*));\n"
                  " for (size_t i = 0; i < words_len; ++i) answer[i] = on && n == 5000000000 && "
                  "rows[rows_rows - 1][rows_cols - 1] == 4 ? (char*)words[i] : \"\";\n"
                  " return answer; }");
}

}  // namespace
}  // namespace unstuck::test
