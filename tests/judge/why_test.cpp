// Traces, slips and profiles, which need each language's real tools.
#include "base/format.hpp"
#include "support/data.hpp"
#include "support/judging.hpp"

namespace unstuck::test {
namespace {

using nlohmann::json;

class Why : public Judging {
protected:
    json on_test(const std::string& input, const std::string& answer, const std::string& name,
                 const std::string& code, Flags flags = {}) {
        files_.write("tests/1.in", input);
        files_.write("tests/1.out", answer);
        files_.write(name, code);
        flags.insert(flags.begin(), {"--tests", "tests", name, "--json"});
        return json::parse(judge(flags).out);
    }

    // Each program adds up 1 to 3 in `sum` on line 3, and keeps the sums in `seen` on line 4.
    void expect_steps(const std::string& name, const std::string& code) {
        const json result = on_test("3\n", "7\n", name, code, {"--trace"});
        std::vector<std::string> sums;
        for (const json& step : result.value("trace", json::array())) {
            if (step["line"] == 3) sums.push_back(step["values"].value("sum", ""));
        }
        EXPECT_THAT(sums, ElementsAre("1", "3", "6")) << result;
        EXPECT_THAT(result["trace"].dump(), HasSubstr(R"("line":4,"values":{"seen)"));
    }

    void expect_slip(const json& result, const std::string& id, int line) {
        EXPECT_EQ(result["diagnosis"][0]["id"], id) << result;
        EXPECT_EQ(result["diagnosis"][0].value("line", 0), line);
    }
};
using WhySlow = Why;

TEST_F(Why, ScriptsAndCAreTraced) {
    expect_steps("a.py",
                 "sum, seen = 0, []\nfor i in range(1, int(input()) + 1):\n    sum += i\n    "
                 "seen.append(sum)\nprint(sum)");
    expect_steps("a.js",
                 "let sum = 0, seen = []\nfor (let i = 1; i <= 3; i++) {\n sum += i\n if (i) "
                 "seen.push(`${sum}`)\n}\nconsole.log(sum)");
    expect_steps("a.c",
                 "#include <stdio.h>\nint main() { int sum = 0, seen[9]; for (int i = 1; i <= 3; "
                 "i++) {\n sum += i;\n seen[i] = sum; }\nprintf(\"%d\", sum); }");
}

TEST_F(WhySlow, CppAndJavaAreTraced) {
    expect_steps("a.cpp",
                 "#include <queue>\nint main() { int sum = 0; std::queue<int> seen; for (int i : "
                 "{1, 2, 3}) {\n sum += i;\n seen.push(sum); }\nreturn 0; }");
    expect_steps("Main.java",
                 "class Main { public static void main(String[] a) { int sum = 0, unset;\nint[] "
                 "seen = new int[4]; for (int i = 1; i <= 3; i++) {\n sum += i;\n seen[i] = sum; "
                 "}\nSystem.out.print(sum); } }");
}

TEST_F(Why, ALongLoopIsFoldedAndTheEndStillShows) {
    const std::string code =
        "import sys\nfor i in range(50000):\n    x = i\nfor i in range(30): print('note', i, "
        "file=sys.stderr)\nlast = '</li><script>'";
    on_test("3\n", "7\n", "a.py", code);
    const std::string text =
        judge({"--tests", "tests", "a.py", "--trace", "--report", "r.html"}).out;
    EXPECT_THAT(text, HasSubstr("steps left out"));
    EXPECT_THAT(text, HasSubstr("note 29"));
    EXPECT_LT(lines_of(text).size(), 150);
    const std::string page = file_text(files_.path("r.html"));
    EXPECT_THAT(page, HasSubstr(R"(<li data-line="5"><b>5</b> last = )"));
    EXPECT_THAT(page, Not(HasSubstr("</li><script>")));
}

TEST_F(Why, WhatCannotBeTracedKeepsItsVerdict) {
    const json result =
        on_test("3\n", "7\n", "a.py", "import sys\nprint(sys.gettrace() is None)", {"--trace"});
    EXPECT_EQ(result["verdict"], "wrong_answer");
    EXPECT_THAT(ids_of(result["warnings"]), ::testing::Contains("no-trace"));
}

TEST_F(Why, SlipsOfScriptsAreConfirmed) {
    expect_slip(on_test("8\n", "4\n", "a.py", "n = int(input())\nprint(n / 2)"), "true-division",
                2);
    expect_slip(on_test("2\n", "1\n", "a.py",
                        "a = [[0] * 2] * (1 + 1)\na[0][0] = 1\nprint(sum(map(sum, a)))"),
                "shared-rows", 1);
    expect_slip(on_test("ab\n", "2\n", "a.py",
                        "import sys\ninput = sys.stdin.readline\nprint(len(input()))"),
                "kept-newline", 2);
    expect_slip(on_test("9 10\n", "10\n", "a.py", "print(max(input().split()))"), "text-not-number",
                1);
    expect_slip(on_test("5000\n", "5000\n", "a.py", "low = 999\nprint(min(low, int(input())))"),
                "small-infinity", 1);
    expect_slip(on_test("9 10\n", "9\n", "a.js", "\nconsole.log([9, 10].sort()[0])"),
                "text-not-number", 2);
}

TEST_F(Why, DebuggingOutputIsPlacedEvenWhenTheAnswerIsWrongToo) {
    expect_slip(on_test("8\n", "4\n", "a.py", "n = 3\nprint('n is', n)\nprint(n)"),
                "debugging-output", 2);
}

TEST_F(WhySlow, OverflowHasItsLineInCAndJava) {
    expect_slip(
        on_test(
            "100000\n", "10000000000\n", "a.c",
            "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", n * n); }"),
        "overflow", 3);
    expect_slip(
        on_test("100000\n", "10000000001\n", "Main.java",
                "class Main { public static void main(String[] a) { int n = 100000; long sum = "
                "1;\nsum += n * (int) -n * -1;\nSystem.out.print(\"\" + sum + '\\n'); } }"),
        "overflow", 2);
}

TEST_F(Why, AnOutputThatCrashesTheCheckerCostsOnlyThatEdit) {
    files_.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read().split()[0] != '3')");
    const json result =
        on_test("1 2\n", "3\n", "a.py", "a, b = map(int, input().split())\nc = a * b\nprint(c)\n",
                {"--checker", "check.py", "--fix"});
    EXPECT_EQ(result["verdict"], "wrong_answer");
    EXPECT_FALSE(result["fix"].is_null());
}

TEST_F(WhySlow, TheProfileBlamesTheBusyLineAndNotTheNext) {
    const json result = on_test("100000\n", "1\n", "a.py",
                                "# comment\na = list(range(10**5))\nfor x in range(10**7):\n    if "
                                "-x - 1 in a:\n        break\n    print(end='')",
                                {"--time-limit", "0.3"});
    EXPECT_EQ(result["diagnosis"][1]["id"], "slow-idiom") << result;
    EXPECT_EQ(result["diagnosis"][1]["line"], 4);
}

}  // namespace
}  // namespace unstuck::test
