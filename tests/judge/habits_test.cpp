// Files as learners really save them.
#include <filesystem>

#include "base/format.hpp"
#include "source/java_layout.hpp"
#include "support/data.hpp"
#include "support/judging.hpp"

namespace unstuck::test {
namespace {

class Habits : public Judging {
protected:
    void expect_accepted(const std::string& name, const std::string& code,
                         const std::vector<std::string>& warnings = {}, const Flags& flags = {}) {
        const nlohmann::json result = on_two_eggs(name, code, flags);
        EXPECT_EQ(result["verdict"], "accepted") << code << result;
        EXPECT_EQ(ids_of(result["warnings"]), warnings) << code;
    }
};
using HabitsSlow = Habits;

TEST_F(Habits, PythonInAnyEncoding) {
    expect_accepted("bom.py", "\xEF\xBB\xBFprint(int(input()))\r\n");
    expect_accepted("cp949.py", "# coding: cp949\r\n\xB0\xAA = input()\r\nprint(\xB0\xAA)\r\n");
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string(python_echo)) utf16 += {letter, '\0'};
    expect_accepted("utf16.py", utf16);
}

TEST_F(Habits, OddPathsNeverMeetAShell) {
    const std::string name = "백준 골드\u2005V/-$(touch x); 'a\".PY";
    expect_accepted(name, python_echo);
    EXPECT_EQ(file_text(files_.path(name)), python_echo);
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(files_.folder()), {}), 2);
}

TEST_F(Habits, StandardInputByOtherNames) {
    expect_accepted("a.py", "print(open(0).readline())");
    expect_accepted("a.js", R"(const path = process.platform === "linux" ? "/dev/stdin" : "a/b.txt";
        console.log(require("fs").readFileSync(path).toString().split("\n")[0]);)");
}

TEST_F(Habits, FixedFilesAreGivenTheInput) {
    for (const char* path : {"input.txt", "data/day 1/in", "../input.txt", "/Users/me/input.txt",
                             "C:\\\\algo\\\\input.txt"}) {
        expect_accepted("a.py",
                        formatted("import sys\nsys.stdin = open('{}')\n{}", path, python_echo),
                        {"fixed-file"});
    }
    expect_accepted("a.js",
                    "console.log(parseInt(require('fs').readFileSync(__dirname + '/in.txt')))",
                    {"fixed-file"});
    expect_accepted("a.c", replaced(c_echo, "int n;", R"(int n; freopen("input.txt", "r", stdin);
        freopen("output.txt", "w", stdout);)"),
                    {"fixed-file"}, {"--sandbox"});
}

TEST_F(Habits, AFileThatIsOnlyMentionedIsNoFault) {
    expect_accepted("a.py", std::string("# sys.stdin = open('input.txt')\n") + python_echo);
    expect_accepted("a.c", replaced(c_echo, "int n;",
                                    "int n;\n#ifndef ONLINE_JUDGE\n"
                                    "freopen(\"input.txt\", \"r\", stdin);\n#endif\n"));
}

TEST_F(Habits, AFileThatAProgramWritesIsItsOwnBusiness) {
    expect_accepted("a.py",
                    std::string("LOG = 'log.txt'\nopen(LOG, 'w').write('9')\n") + python_echo);
    expect_accepted("a.py", std::string("open('debug_out.txt', 'w').write('9')\n") + python_echo);
    expect_accepted("a.py", "open('in.txt', 'w').write(input())\nprint(open('in.txt').read())");
}

TEST_F(Habits, EachRunHasItsOwnFolder) {
    const std::string code = eggs_program(
        "int main() {", "int main() { if (mkdir(\"mark\", 0700)) return 1;\n#define best(x) -7\n");
    EXPECT_EQ(hunted("a.c", code, {"--threads", "2"})["failure"]["output"], "-7\n");
}

TEST_F(Habits, TheSandboxChangesNoVerdict) {
    expect_accepted("a.py",
                    "import multiprocessing, tempfile\ntempfile.mkstemp()\n"
                    "with multiprocessing.Pool(2) as pool: print(pool.map(int, [input()])[0])",
                    {}, {"--sandbox"});
}

TEST_F(Habits, WhatOnlyAnotherCompilerTakesIsJudgedWithAWarning) {
    expect_accepted("a.c", replaced(c_echo, "scanf", "scanf_s"), {"visual-studio-only"});
    expect_accepted("a.c", replaced(c_echo, "<stdio.h>", "\"stdafx.h\""), {"visual-studio-only"});
    expect_accepted("a.c", replaced(c_echo, "int n", "int\u00A0n"), {"invisible-character"});
    expect_accepted("a.py", "if 1:\n\u00A0\u00A0print(2)", {"invisible-character"});
    expect_accepted("a.py", "print(' 2')", {"spacing"});
    expect_accepted("old.c",
                    "main() { int n; char* p = &n; scanf(\"%d\", p); printf(\"%d\", n); }");
}

TEST_F(HabitsSlow, AnotherStandardIsTriedAndNamed) {
    expect_accepted("a.cpp", "#include <cstdio>\nint main() throw(int) { puts(\"2\"); }",
                    {"language-standard"});
    expect_accepted("a.cpp",
                    "#include <cstdio>\nint main() { if consteval {} else { puts(\"2\"); } }\n"
                    "static_assert(__cplusplus > 202002);",
                    {"language-standard"});
    expect_accepted("Main.java",
                    "class Main { record R(int n) {}\n"
                    "public static void main(String[] a) { System.out.print(new R(2).n()); } }",
                    {"language-standard"});
}

TEST_F(Habits, WhitespaceAndStderrAreNoFaults) {
    expect_accepted("a.py", "import sys\nsys.stderr.write('x' * 20_000_000)\nprint(2, ' \\r\\n')");
}

TEST_F(Habits, TwoProgramsInOneFileDoNotCompile) {
    const nlohmann::json result = on_two_eggs("two.c", std::string(c_echo) + c_echo);
    EXPECT_EQ(result["verdict"], "compile_error");
    EXPECT_THAT(result["compiler_output"], HasSubstr("two.c:4"));
}

TEST_F(HabitsSlow, ContestCpp) {
    expect_accepted("a.cpp",
                    "#pragma warning(disable:4996)\r\n#include <bits/stdc++.h>\r\n"
                    "main() { int n; std::cin >> n; std::cout << n; }  // \xB0\xAA\r\n");
}

TEST_F(HabitsSlow, PyPyHasItsOwnAllowance) {
    const std::string code = "import __pypy__\nprint(2)";
    const nlohmann::json result = on_two_eggs("a.py", code, {"--runtime", "pypy"});
    EXPECT_EQ(result["verdict"], "accepted");
    EXPECT_EQ(result["time_limit_ms"], 8000);
    EXPECT_EQ(result["memory_limit_mib"], 1152);
}

TEST_F(HabitsSlow, JavaWithAnyNamesInCp949) {
    expect_accepted("풀이 1.java",
                    "package week1.\xB0\xAA;\r\npublic class \xB0\xAA_1 {\r\n"
                    "public static void main(String[] a) throws Exception {\r\n"
                    "System.setIn(new java.io.FileInputStream(\"res/input.txt\"));\r\n"
                    "System.out.print(new java.util.Scanner(System.in).nextInt() + \"\\n\"); } }",
                    {"fixed-file", "java-class-name"}, {"--sandbox"});
}

TEST(JavaLayout, FindsTheEntryPointPastCommentsAndNestedClasses) {
    const JavaLayout layout = java_layout_of(R"(
        // package old; public class Old { void main
        package a.b;
        class Egg { public int weight; String s = "}"; char c = '{'; }
        public final class Outer {
            public static class Pair {}
            static class Inner { public static void main(String[] x) {} }
        })");
    EXPECT_EQ(layout.file_stem, "Outer");
    EXPECT_EQ(layout.main_class, "a.b.Outer$Inner");
}

}  // namespace
}  // namespace unstuck::test
