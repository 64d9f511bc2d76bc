// --fix, time-outs and --watch on real processes.
#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>

#include "base/format.hpp"
#include "support/data.hpp"
#include "support/judging.hpp"

namespace unstuck::test {
namespace {

// The problem: count the numbers up to 5.
class Fixing : public Judging {
protected:
    Fixing() {
        int index = 0;
        for (const auto& [input, answer] :
             {std::pair{"1 9 2", 2}, {"5 5 6", 2}, {"6 7 8", 0}, {"0 5 4", 3}, {"5 9 9", 1}}) {
            files_.write(formatted("t/{}.in", ++index), formatted("{}\n", input));
            files_.write(formatted("t/{}.out", index), formatted("{}\n", answer));
        }
    }

    nlohmann::json result_of(const std::string& name, const std::string& code, Flags flags = {}) {
        files_.write(name, code);
        flags.insert(flags.end(), {"--tests", "t", name, "--json"});
        return nlohmann::json::parse(judge(flags).out);
    }

    // The patch must give the file with `<=`, and change nothing else.
    void expect_mended(const std::string& name, const std::string& code, int line) {
        const nlohmann::json result = result_of(name, code, {"--fix"});
        EXPECT_EQ(file_text(files_.path(name)), code);
        ASSERT_NE(result["fix"], nullptr) << result;
        EXPECT_EQ(result["fix"]["line"], line);
        run_program({"patch", "--binary", name}, {result["fix"]["patch"], {}, files_.folder()});
        EXPECT_EQ(file_text(files_.path(name)), replaced(code, "x < 5", "x <= 5"));
    }
};
using FixingSlow = Fixing;

constexpr const char* counter_py = "v = map(int, input().split())\nprint(sum(x < 5 for x in v))\n";
constexpr const char* counter_c = R"(#include <stdio.h>
int main() {
    int x, count = 0;
    while (scanf("%d", &x) == 1)
        if (x < 5) count++;
    printf("%d\n", count);
})";

TEST_F(Fixing, PythonAsSavedOnWindows) {
    expect_mended("a.py", "\xEF\xBB\xBF" + replaced(counter_py, "\n", "\r\n"), 2);
}

TEST_F(Fixing, C) { expect_mended("a.c", counter_c, 5); }

TEST_F(FixingSlow, Cpp) { expect_mended("a.cpp", counter_c, 5); }

TEST_F(FixingSlow, CppWithLargeGlobals) {
    expect_mended("a.cpp",
                  std::string("#include <vector>\nstd::vector<int> near[1000000];\n") + counter_c,
                  7);
}

TEST_F(FixingSlow, JavaScript) {
    expect_mended("a.js",
                  "const v = require('fs').readFileSync(0, 'utf8').split(' ');\n"
                  "console.log(v.filter((x) => x < 5).length);\n",
                  2);
}

TEST_F(FixingSlow, Java) {
    expect_mended("Main.java", R"(public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int count = 0;
        while (in.hasNext()) {
            int x = in.nextInt();
            if (x < 5) count++;
        }
        System.out.println(count);
    }
})",
                  7);
}

TEST_F(Fixing, TheShownCommandPatchesAFileInCp949) {
    const std::string code = std::string("# \xB0\xAA\n") + counter_py;
    files_.write("my a.py", code);
    const std::string out = judge({"--tests", "t", "my a.py", "--fix"}).out;
    const std::size_t start = out.find('\n', out.find("To apply it")) + 1;
    const std::string command = out.substr(start, out.find('\n', start) - start);
    run_program({"sh", "-c", command}, {.folder = files_.folder()});
    EXPECT_EQ(file_text(files_.path("my a.py")), replaced(code, "x < 5", "x <= 5")) << out;
}

TEST_F(Fixing, AHintGivesTheLineAloneAndAPlainRunOffersIt) {
    files_.write("a.py", counter_py);
    const std::string hint = judge({"--tests", "t", "a.py", "--fix", "--hint"}).out;
    EXPECT_THAT(hint, HasSubstr("a.py:2"));
    EXPECT_THAT(hint, Not(HasSubstr("<=")));
    EXPECT_THAT(judge({"--tests", "t", "a.py"}).out, ::testing::EndsWith("add --fix.\n"));
}

TEST_F(FixingSlow, AnEndlessLoopIsToldFromSlownessAndPlaced) {
    for (const auto& [name, code] :
         {std::pair{"a.py", "x = 1\nwhile x: x = 1\n"},
          {"a.c", "int main() {\n    for (volatile int x = 1; x;) x = 1;\n}\n"},
          {"a.js", "let x = 1;\nwhile (x) x = Math.random() + 1;\n"}}) {
        const nlohmann::json result = result_of(name, code, {"--time-limit", "0.5"});
        ASSERT_THAT(ids_of(result["diagnosis"]), ElementsAre("endless-loop", "hot-line")) << name;
        EXPECT_EQ(result["diagnosis"][1]["line"], 2) << name;
    }
}

TEST_F(Fixing, ALargeNumberMayMeanSlownessAndNoEndlessLoop) {
    std::filesystem::remove_all(files_.path("t"));
    files_.write("t/1.in", "9000000000000\n");
    files_.write("t/1.out", "1\n");
    const std::string code =
        "int main() { long n; scanf(\"%ld\", &n); for (volatile long x = n; x--;); puts(\"1\"); }";
    EXPECT_EQ(result_of("a.c", code, {"--time-limit", "0.1"})["diagnosis"][0]["id"], "too-slow");
}

TEST_F(Fixing, WatchingJudgesEachSaveEvenByRenaming) {
    files_.write("a.py", counter_py);
    const auto wait_for = [&](const std::string& words) {
        for (int tries = 0; tries < 6000 && !holds_any(file_text(files_.path("log")), {words});
             ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
    };
    const auto save = [&](const std::string& code) {
        std::filesystem::rename(files_.write("a.py~", code), files_.path("a.py"));
    };
    files_.write("log", "");
    const Finished finished = run_program(
        {"sh", "-c", "exec \"$0\" judge --tests t a.py --watch >>log 2>&1", UNSTUCK_BINARY},
        {.environment = {"XDG_CACHE_HOME=" + cache_.folder().string()},
         .folder = files_.folder(),
         .while_running = [&](int process) {
             wait_for("watching");
             save(std::string(counter_py) + "# again\n");
             wait_for("still wrong");
             save(replaced(counter_py, "<", "<="));
             wait_for("accepted on");
             kill(process, SIGINT);
         }});
    const std::string log = file_text(files_.path("log"));
    EXPECT_THAT(log, HasSubstr("still wrong"));
    EXPECT_THAT(log, HasSubstr("accepted on"));
    EXPECT_NE(finished.status, 1);
}

}  // namespace
}  // namespace unstuck::test
