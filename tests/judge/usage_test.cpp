// Flags, refusals, and a teacher's folder.
#include <filesystem>

#include "base/format.hpp"
#include "native/languages/command_line.hpp"
#include "support/data.hpp"
#include "support/judging.hpp"

namespace unstuck::test {
namespace {

class Usage : public Judging {
protected:
    void expect_refusal(const Flags& flags, const std::string& reason, const Launch& launch = {}) {
        const Finished finished = judge(flags, launch);
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.err, HasSubstr(reason));
    }

    void write_class() {
        files_.write("class/가/right.py", python_echo);
        files_.write("class/formula.py", "print('=1+1')");
        files_.write("class/broken.py", "def");
        files_.write("class/notes.txt", "");
        files_.write("class/.git/hook.py", "");
    }
};

TEST_F(Usage, RefusalsSayWhy) {
    files_.write("a.py", python_echo);
    files_.write("a.rb", "");
    files_.write("empty/notes.txt", "");
    files_.write("A.java", "");
    expect_refusal({"eggs"}, "name a source file");
    expect_refusal({"eggs", "none.py"}, "no such file");
    expect_refusal({"eggs", "a.rb"}, "--command");
    expect_refusal({"eggs", "empty"}, "no program in this folder");
    expect_refusal({"eggs", "a.py", "--runtime", "cobol"}, "choose from");
    expect_refusal({"eggs", "--command", "no-such-program"}, "no such program");
    expect_refusal({"eggs", "--command", "echo 'a"}, "not closed");
    expect_refusal({"eggs", "a.py", "--case", "-"}, "301", {.input = "1\n301 1\n"});
    expect_refusal({"eggs", "A.java"}, "default-jdk-headless", {.environment = {"PATH=/nowhere"}});
}

TEST_F(Usage, ABrokenToolchainOrSandboxIsNoVerdict) {
    files_.write("a.c", c_echo);
    const auto broken = [&](const std::string& tool) {
        std::filesystem::remove_all(files_.path("bin"));
        std::filesystem::create_directory(files_.path("bin"));
        std::filesystem::copy("/bin/false", files_.path("bin/" + tool));
        return Launch{.environment = {"PATH=" + files_.path("bin") + ":/usr/bin:/bin"}};
    };
    expect_refusal({"eggs", "a.c"}, "even on an empty program", broken("gcc"));
    const Launch forbidden = broken("bwrap");
    expect_refusal({"eggs", "a.c", "--sandbox"}, "--no-sandbox", forbidden);
    expect_refusal({"eggs", "a.c", "--sandbox"}, "namespaces", forbidden);
}

TEST_F(Usage, AToolReachedThroughALinkRunsInTheSandbox) {
    files_.write("a.js", "console.log(2)");
    std::filesystem::create_directory(files_.path("bin"));
    run_program({"sh", "-c", "ln -s \"$(command -v node)\" bin/node"}, {.folder = files_.folder()});
    const Launch launch{two_eggs, {"PATH=" + files_.path("bin") + ":/usr/bin:/bin"}};
    EXPECT_EQ(judge({"eggs", "a.js", "--sandbox", "--case", "-"}, launch).status, 0);
}

TEST_F(Usage, WhatCannotBeJudgedGetsARowAndAReason) {
    files_.write("class/a.py", python_echo);
    files_.write("class/b.swift", "");
    std::filesystem::create_symlink("nowhere.py", files_.path("class/c.py"));
    std::filesystem::create_symlink(".", files_.path("class/d"));
    const Finished finished = judge({"eggs", "class", "--json", "--case", "-"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(lines_of(finished.out),
                ElementsAre(HasSubstr("accepted"), HasSubstr("this language"),
                            HasSubstr("leads nowhere"), HasSubstr("link to a folder")));
    EXPECT_THAT(judge({"eggs", "class/b.swift", "--json"}).out, HasSubstr("\"error\""));
}

TEST_F(Usage, APageShowsAllThatTheTerminalDoes) {
    files_.write("a.py", "import sys\nsys.stderr.write('my note')\n1 / 0");
    judge({"eggs", "a.py", "--case", "-", "--report", "a.html"});
    const std::string page = file_text(files_.path("a.html"));
    for (const char* words : {"my note", "Your output", "ZeroDivisionError", "--case -"})
        EXPECT_THAT(page, HasSubstr(words));
}

TEST_F(Usage, ACommandRunsAnythingElse) {
    for (const char* command : {"sh", "sh {}", "sh a.sh"}) {
        const Flags flags{"--command", command, "--sandbox"};
        EXPECT_EQ(on_two_eggs("a.sh", "read n; echo $n", flags)["verdict"], "accepted") << command;
    }
    EXPECT_EQ(judge({"eggs", "--command", "sh a.sh", "--case", "-"}).status, 0);
    EXPECT_THAT(judge({"eggs", "--command", "sh -c 'echo oops >&2; exit 1'", "--case", "-"}).out,
                HasSubstr("stderr:\n    oops\n"));
    EXPECT_EQ(judge({"eggs", "--command", "echo $((1+1))", "--case", "-"}).status, 1);
}

TEST(CommandWords, SplitLikeAShellAndSurviveQuoting) {
    EXPECT_THAT(native::split_command(R"( a "b c"  d\ e '' f'"'g)"),
                ElementsAre("a", "b c", "d e", "", "f\"g"));
    EXPECT_THAT(native::split_command(native::shell_quoted("it's $x")), ElementsAre("it's $x"));
}

TEST_F(Usage, APastedCaseReachesTheProgramTidied) {
    files_.write("a.py", "print(2 if open(0, 'rb').read() == b'2\\n1 5\\n1 5\\n' else 0)");
    const Launch pasted{.input =
                            "\xEF\xBB\xBF"
                            "Sample input 1\r\n2\r\n1,  5\r\n\r\n1 5"};
    EXPECT_EQ(judge({"eggs", "a.py", "--case", "-"}, pasted).status, 0);
}

TEST_F(Usage, AProgramsOutputCannotControlOrFloodTheTerminal) {
    files_.write("a.py", "for _ in range(999): print('\\x1b[2J' + 'x' * 999)");
    const std::string report = judge({"eggs", "a.py", "--case", "-"}).out;
    EXPECT_THAT(report, HasSubstr("prints more than the answer"));
    EXPECT_THAT(report, Not(HasSubstr("\x1b")));
    EXPECT_LT(report.size(), 4000U);
}

TEST_F(Usage, APageKeepsAProgramsOutputAsText) {
    files_.write("a.py", "print('<b>bold</b>')");
    EXPECT_EQ(judge({"eggs", "a.py", "--case", "-", "--report", "one.html"}).status, 1);
    judge({"eggs", "a.py", "none.py", "--case", "-", "--report", "two.html"});
    for (const char* name : {"one.html", "two.html"}) {
        const std::string page = file_text(files_.path(name));
        EXPECT_THAT(page, HasSubstr("a.py: wrong answer"));
        EXPECT_THAT(page, HasSubstr("&lt;b&gt;bold"));
        EXPECT_THAT(page, Not(HasSubstr("<b>bold")));
    }
    expect_refusal({"eggs", "a.py", "--report", "a.py"}, ".html");
}

TEST_F(Usage, AFolderGivesOneTable) {
    write_class();
    const Finished finished = judge({"eggs", "class", "--case", "-"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(lines_of(finished.out),
                ElementsAre(HasSubstr("verdict"), HasSubstr("class/broken.py    compile error"),
                            HasSubstr("class/formula.py   wrong answer"),
                            HasSubstr("class/가/right.py  accepted")));
}

TEST_F(Usage, OneBadFileDoesNotStopTheRest) {
    files_.write("a.py", python_echo);
    const Finished finished = judge({"eggs", "none.py", "a.py", "--json", "--case", "-"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(lines_of(finished.out),
                ElementsAre(HasSubstr(R"("verdict":null)"), HasSubstr(R"("verdict":"accepted")")));
}

TEST_F(Usage, CsvKeepsKoreanAndDefusesFormulas) {
    write_class();
    files_.write("@a,b.py", "print(-1)");
    const std::string csv = judge({"eggs", "class", "@a,b.py", "--csv", "--case", "-"}).out;
    EXPECT_TRUE(csv.starts_with("\xEF\xBB\xBFsource,verdict,"));
    EXPECT_THAT(csv, HasSubstr("\r\nclass/가/right.py,accepted,1,"));
    EXPECT_THAT(csv, HasSubstr(",2,'=1+1\r\n"));
    EXPECT_THAT(csv, HasSubstr("\r\n\"'@a,b.py\",wrong_answer,"));
    EXPECT_TRUE(csv.ends_with(",2,-1\r\n"));
}

TEST_F(Usage, AFolderIsSandboxedUnlessToldOtherwise) {
    const std::string mark = files_.path("mark");
    files_.write("class/a.py", formatted("import os\nos.mkdir('{}')", mark));
    judge({"eggs", "class", "--case", "-"});
    EXPECT_FALSE(std::filesystem::exists(mark));
    judge({"eggs", "class", "--case", "-", "--no-sandbox"});
    EXPECT_TRUE(std::filesystem::exists(mark));
}

}  // namespace
}  // namespace unstuck::test
