// Signatures, tables and constraints, with no program run.
#include "functions/statements.hpp"
#include "problems/disk/statement_file.hpp"

namespace unstuck::test {
namespace {

using namespace functions;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;

// "solution(a, b)", with the types that are known.
std::string outline_in(Syntax syntax, const std::string& code) {
    const std::optional<Signature> signature = signature_of(code, syntax);
    if (!signature) return "none";
    std::string outline = signature->name + ":";
    for (const Parameter& parameter : signature->parameters)
        outline += " " + (parameter.declared.type ? type_name(*parameter.declared.type) : "") +
                   parameter.name;
    return outline;
}

TEST(Signatures, AreFoundInEachLanguage) {
    EXPECT_EQ(outline_in(Syntax::python, "# def solution(x):\ndef solution(a, b=[1, 2]):\n  pass"),
              "solution: a b");
    EXPECT_EQ(outline_in(Syntax::python, "solution = lambda a, b: a"), "solution: a b");
    EXPECT_EQ(outline_in(Syntax::javascript, "const solution = ([x, y], b) => x;"),
              "solution: [ b");
    EXPECT_EQ(outline_in(Syntax::javascript, "const solution = n => n;"), "solution: n");
    EXPECT_EQ(
        outline_in(
            Syntax::java,
            "class Solution { public int solution(int a[], List<List<String>> b) { return 0; } }"),
        "solution: int[]a string[][]b");
    EXPECT_EQ(outline_in(Syntax::cpp,
                         "#include <vector>\nlong long solution(const vector<vector<int>>& a, bool "
                         "b) { return 0; }"),
              "solution: int[][]a boolb");
    EXPECT_EQ(outline_in(Syntax::c,
                         "int solution(const char* s[], size_t s_len, int** g, size_t g_rows, "
                         "size_t g_cols, int k) {}"),
              "solution: string[]s int[][]g intk");
    EXPECT_EQ(outline_in(Syntax::cpp, "int main() { return solution(1); }"), "none");
}

TEST(Signatures, OfAClassIsTheMethodThatNoOtherCalls) {
    EXPECT_EQ(outline_in(Syntax::python,
                         "class Solution:\n  def go(self, x):\n    pass\n  def top(self, a):\n    "
                         "def inner(y): pass\n    self.go(a)"),
              "top: a");
    EXPECT_EQ(outline_in(Syntax::cpp,
                         "class Solution { int hidden() {}\npublic:\n int go(int x) {} int top(int "
                         "a) { go(a); } };"),
              "top: inta");
    EXPECT_EQ(outline_in(Syntax::java, "class Solution { int go() {} public int top(int a) {} }"),
              "top: inta");
    EXPECT_EQ(outline_in(Syntax::javascript, "var top = function(a) { return 1; };"), "top: a");
}

std::string examples_in(const std::string& text, const std::string& extension = ".txt") {
    const functions::Statement statement =
        read_statement("s", problems::plain_text_of(text, extension));
    std::string all;
    for (const std::string& name : statement.parameters) all += name + " ";
    for (const Example& example : statement.examples)
        all += compact(example.arguments) + "=" + compact(example.answer) + " ";
    return all;
}

TEST(Tables, ReadAlikeInEveryForm) {
    const std::string wanted = R"(n s [1000,["a b"]]=true )";
    EXPECT_EQ(examples_in("입출력 예\nn\ts\tresult\n1,000\t['a b']\tTrue\n"), wanted);
    EXPECT_EQ(examples_in("입출력 예\nno  n  s  return\n예1  1000  [“a b”]  true\n"), wanted);
    EXPECT_EQ(examples_in("입출력 예\n예제\tn\ts\tanswer\t설명\n1\t1000\t[a b]\ttrue\t참\n"),
              wanted);
    EXPECT_EQ(examples_in("입출력 예\n매개변수\t값\nn\t1000\ns\t[a b]\n출력\ttrue\n"), wanted);
    EXPECT_EQ(
        examples_in(
            "## 입출력 예\n\n| n | s | result |\n|---|---|---|\n| 1000 | `[\"a b\"]` | true |\n",
            ".md"),
        wanted);
    EXPECT_EQ(examples_in("<h5>입출력 예</h5><table>\n  <tr><th>n<th>s<th>result\n  "
                          "<tr><td>1000<td>[&quot;a b&quot;]<td><code>true</code></table>",
                          ".html"),
              wanted);
    EXPECT_EQ(examples_in("Example 1:\nInput: n = 1000, s = [\n\"a b\"]\nOutput: true\n"), wanted);
}

TEST(Tables, OtherThanTheExamplesArePassedOver) {
    EXPECT_EQ(examples_in(
                  "이름\t값\n가\t1\n입출력 예\ns\tresult\nabc\t1\n12\t2\n설명\n차례\t점수\n1\t2\n"),
              R"(s ["abc"]=1 ["12"]=2 )");
}

TEST(Tables, FollowTheOrderAndTypesOfTheParameters) {
    functions::Statement statement = statement_of("", "b;a;result\n1;20;3");
    adapt_to(*signature_of("int solution(string a, int b) {}", Syntax::cpp), statement);
    EXPECT_EQ(compact(statement.examples[0].arguments), R"(["20",1])");
}

TEST(Tables, ThatDoNotFitAreRefusedWithThePlace) {
    const functions::Statement statement = statement_of("", "n;a;result\n1;[2];3");
    const auto misfit = [&](const std::string& code) {
        return failure_of([&] { check_fit(*signature_of(code, Syntax::cpp), "a.cpp", statement); });
    };
    EXPECT_THAT(misfit("\nint solution(int n) {}"),
                HasSubstr("a.cpp:2: solution takes 1 argument, but"));
    EXPECT_THAT(misfit("int solution(int n, int a) {}"),
                HasSubstr("example 1 in s.txt gives it [2]"));
    EXPECT_THAT(misfit("int solution(int n, TreeNode* a) {}"),
                HasSubstr("`TreeNode*` is not handled"));
    EXPECT_THAT(failure_of([] { read_statement("s.txt", "제한사항\n1 ≤ n ≤ 9\n"); }),
                HasSubstr("s.txt: there is no table"));
    EXPECT_THAT(failure_of([] { statement_of("", "n;a;result\n1;[2];3\n1;2"); }),
                HasSubstr("example 2 has 2 cells"));
}

TEST(Cases, AreTakenAsPeopleWriteThem) {
    const functions::Statement statement = statement_of("", "n;a;result\n1;[2];3");
    for (const char* text : {"3\n[1,2]\n", "3, [1, 2]", "n = 3, a = [1, 2]\n", "n = 3\na = [1, 2]"})
        EXPECT_EQ(input_from(arguments_in(text, statement)), "3\n[1,2]\n") << text;
    EXPECT_THAT(failure_of([&] { arguments_in("3\n4\n", statement); }),
                HasSubstr("a must be of type int[]"));
}

TEST(Answers, DifferHarmlesslyBetweenLanguages) {
    const auto same = [](const char* one, const char* other) {
        return same_answer(Value::parse(one), Value::parse(other), 1e-6);
    };
    EXPECT_TRUE(same("[3.0,true,0.1]", "[3,1,0.10000001]"));
    EXPECT_FALSE(same("1000000000000", "1000000000001"));
    EXPECT_FALSE(same("\"3\"", "3"));
}

TEST(Prose, GivesItsConstraints) {
    for (const ProseCase& prose : prose_cases) {
        const functions::Statement statement = statement_of(prose.limits, prose.table);
        EXPECT_THAT(lines_in(assumptions_of(statement), statement), IsSupersetOf(prose.wanted))
            << prose.limits;
    }
}

TEST(Prose, ThatIsNotUnderstoodIsShown) {
    const functions::Statement statement =
        statement_of("1 ≤ n ≤ 9\n답은 항상 존재합니다.", "n;result\n1;1");
    EXPECT_THAT(assumptions_text(assumptions_of(statement), statement).english,
                HasSubstr("# not understood: 답은 항상 존재합니다."));
}

TEST(ConstraintFiles, ReadBackAsTheyArePrinted) {
    for (const ProseCase& prose : prose_cases) {
        const functions::Statement statement = statement_of(prose.limits, prose.table);
        const Assumptions inferred = assumptions_of(statement);
        const Assumptions read =
            assumptions_of(statement, text_file("c", assumptions_text(inferred, statement).korean));
        EXPECT_EQ(lines_in(read, statement), lines_in(inferred, statement));
    }
}

TEST(ConstraintFiles, ReplaceWhatWasInferredOfTheirParameters) {
    const functions::Statement statement =
        statement_of(prose_cases[0].limits, prose_cases[0].table);
    EXPECT_THAT(
        lines_in(assumptions_of(statement, text_file("c", "a의 길이는 2 이상 3 이하입니다\r\n")),
                 statement),
        ElementsAre("2 <= len(a)", "len(a) <= 3", "1 <= n <= 100", "-5 <= a[i] <= 1,000"));
}

TEST(ConstraintFiles, AreRefusedWithTheLine) {
    const functions::Statement statement = statement_of("", "n;a;result\n1;[2];3\n5;[2, 2];3");
    const auto refusal = [&](const std::string& text) {
        return failure_of([&] { assumptions_of(statement, text_file("c", text)); });
    };
    EXPECT_THAT(refusal("# note\ndistinct a"),
                HasSubstr("c:2: example 2 in s.txt breaks `distinct a`"));
    for (const char* line : {"1 <= m <= 9", "1 <= n <= 9 <=", "1 <= n <= top", "tree a",
                             "a[i] in \"x\"", "n is prime"})
        EXPECT_THAT(refusal(line), HasSubstr("c:1: `" + std::string(line) + "` is not understood"));
}

}  // namespace
}  // namespace unstuck::test
