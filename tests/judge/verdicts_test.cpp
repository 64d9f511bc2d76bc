#include "support/judging.hpp"

namespace unstuck::test {
namespace {

class Verdicts : public Judging {
protected:
    // Returns the text of the last remark.
    std::string expect(const std::string& name, const std::string& code, const char* verdict,
                       const std::vector<std::string>& diagnosis, const Flags& flags = {}) {
        const nlohmann::json result = on_two_eggs(name, code, flags);
        EXPECT_EQ(result["verdict"], verdict) << code;
        EXPECT_EQ(ids_of(result["diagnosis"]), diagnosis) << result;
        return result["diagnosis"].empty() ? "" : result["diagnosis"].back()["text"];
    }
};
using VerdictsSlow = Verdicts;

TEST_F(Verdicts, WrongAnswersSayWhatIsKnown) {
    for (const auto& [code, id] : {std::pair{"print(3)", "too-high"},
                                   {"print(1)", "too-low"},
                                   {"print(-1)", "missed-plan"},
                                   {"pass", "no-output"},
                                   {"print(2.0)", "not-an-integer"},
                                   {"print('\\ufeff2')", "invisible-output"},
                                   {"print('n =', 2); print(2)", "extra-output"}}) {
        expect("a.py", code, "wrong_answer", {id});
    }
}

TEST_F(Verdicts, TimeLimitForSpinnersAndSleepers) {
    expect("a.py", "while True: pass", "time_limit", {"too-slow", "hot-line"},
           {"--time-limit", "0.2"});
    expect("a.c", "int main() { pause(); }", "time_limit", {"waiting"}, {"--time-limit", "0.05"});
}

TEST_F(Verdicts, ACloseShaveIsPointedOut) {
    const std::string code = "import time\nwhile time.process_time() < 0.55: pass\nprint(2)";
    const nlohmann::json result = on_two_eggs("a.py", code, {"--time-limit", "1"});
    EXPECT_EQ(result["verdict"], "accepted");
    EXPECT_THAT(ids_of(result["warnings"]), ElementsAre("close-to-time-limit"));
}

TEST_F(Verdicts, ANearMissGivesWayToALaterFailure) {
    const std::string code = R"(#include <stdio.h>
#include <time.h>
int main() {
    int n, durability, weight;
    scanf("%d %d %d", &n, &durability, &weight);
    while (n * durability * weight == 1 && clock() < 0.33 * CLOCKS_PER_SEC) {}
    puts("0");
})";
    const nlohmann::json result = hunted("a.c", code, {"--time-limit", "0.3"});
    EXPECT_EQ(result["verdict"], "wrong_answer");
}

TEST_F(Verdicts, MemoryOutranksTime) {
    expect("a.py", "a = b'x' * (200 << 20)\nwhile True: pass", "memory_limit", {"too-much-memory"},
           {"--memory-limit", "100"});
}

TEST_F(VerdictsSlow, OnlyTheProgramsOwnMemoryCounts) {
    const nlohmann::json result = on_two_eggs("a.c", c_echo, {"--memory-limit", "8"});
    EXPECT_EQ(result["verdict"], "accepted");
}

TEST_F(Verdicts, OutputIsCapped) {
    expect("a.py", "while True: print('x' * 9999)", "output_limit", {"too-much-output"});
}

TEST_F(Verdicts, ExceptionsComeWithTheirLine) {
    EXPECT_THAT(expect("a.py", "def f():\n  return [][1]\nf()", "runtime_error", {"exception"}),
                HasSubstr("on line 2: IndexError"));
    EXPECT_THAT(expect("a.js", "let a;\n\na.b.c;", "runtime_error", {"exception"}),
                HasSubstr("on line 3: TypeError"));
    expect("a.py", "print(2)\nexit(3)", "runtime_error", {"exit-status"});
}

TEST_F(VerdictsSlow, JavaExceptionsComeWithTheirLine) {
    const std::string code =
        "class Main { public static void main(String[] a) {\nInteger.parseInt(\"x\"); } }";
    EXPECT_THAT(expect("Main.java", code, "runtime_error", {"exception"}),
                HasSubstr("on line 2: java.lang.NumberFormatException"));
}

TEST_F(Verdicts, DeepRecursionIsRecognised) {
    expect("a.py", "def f(): f()\nf()", "runtime_error", {"recursion-too-deep", "exception"});
    expect("a.c",
           "int f(volatile int n) { volatile char a[999]; a[0] = 1; return f(n) + a[0]; }\n"
           "int main() { return f(1); }",
           "runtime_error", {"recursion-too-deep", "signal", "stack-overflow"});
}

TEST_F(Verdicts, TheStackIsLarge) {
    expect("a.js", "const f = n => n ? f(n - 1) + 0 : 2; console.log(f(330000));", "accepted", {});
}

TEST_F(Verdicts, SanitizersFindTheLineOfACrash) {
    const std::string code = "int a[4]; volatile int i = 1 << 28;\nint main() {\nreturn a[i]; }";
    EXPECT_THAT(expect("a.c", code, "runtime_error", {"signal", "out-of-bounds"}),
                HasSubstr("line 3"));
}

TEST_F(Verdicts, OutOfBoundsIsAWarningWhenTheAnswerIsRight) {
    const nlohmann::json result = on_two_eggs(
        "a.c", "int a[2], n;\nint main() { scanf(\"%d\", &n); printf(\"%d\", n);\na[n] = n; }");
    EXPECT_EQ(result["verdict"], "accepted");
    EXPECT_THAT(ids_of(result["warnings"]), ElementsAre("out-of-bounds"));
}

TEST_F(Verdicts, AnAnswerThatChangesIsCalledThat) {
    expect("a.py", "import random\nprint(random.getrandbits(60))", "wrong_answer",
           {"changing-answer"});
}

TEST_F(Verdicts, AHugeLogNamesTheLimitOnFiles) {
    EXPECT_THAT(expect("a.c",
                       "#include <stdio.h>\nint main() { FILE* log = fopen(\"log\", \"w\");\n"
                       "for (;;) fputs(\"debug debug debug debug\", log); }",
                       "runtime_error", {"signal"}),
                HasSubstr("a file that it writes"));
}

TEST_F(VerdictsSlow, AMissingMainIsNamed) {
    expect("a.c", "int solve() { return 2; }", "compile_error", {"no-main"});
    expect("Main.java", "class Main { void run() {} }", "runtime_error", {"no-main"});
}

TEST_F(VerdictsSlow, DeepRecursionUnderPyPyIsNamed) {
    const nlohmann::json result = on_two_eggs(
        "a.py", "import sys\nsys.setrecursionlimit(10**8)\ndef f(n): return f(n + 1) + 1\nf(0)",
        {"--runtime", "pypy"});
    EXPECT_THAT(ids_of(result["diagnosis"]), ::testing::Contains("recursion-too-deep")) << result;
}

TEST_F(Verdicts, SyntaxErrorsAreCompileErrors) {
    expect("a.py", "def f(:", "compile_error", {});
    expect("a.js", "function (", "compile_error", {});
}

}  // namespace
}  // namespace unstuck::test
