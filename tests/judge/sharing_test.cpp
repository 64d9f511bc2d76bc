// Sharing a process between tests never changes a verdict. A tight time limit rules sharing out, so
// each program is judged under one and under a loose one.
#include <filesystem>

#include "base/format.hpp"
#include "support/data.hpp"
#include "support/judging.hpp"

namespace unstuck::test {
namespace {

struct OddProgram {
    const char* name;
    const char* third;  // what it does on the third test, where n is 3, after printing n
    const char* verdict;
};

class SharingSlow : public Judging, public ::testing::WithParamInterface<OddProgram> {
protected:
    std::string outcome(Flags flags, const char* seconds) {
        flags.insert(flags.end(),
                     {"--json", "--hint", "--memory-limit", "160", "--time-limit", seconds});
        std::filesystem::remove_all(cache_.folder() / "unstuck");  // or the last failure goes first
        const nlohmann::json result = nlohmann::json::parse(judge(flags).out);
        return result["verdict"].dump() + result["tests"].dump();
    }
};

TEST_P(SharingSlow, AnOddProgramGetsOneVerdict) {
    const auto [name, third, verdict] = GetParam();
    const std::string file = name;
    const char* frame =
        file.ends_with(".py") ? "import sys, os\nn = int(input())\nprint(n)\nif n == 3:\n    @\n"
        : file.ends_with(".js")
            ? "const n = +require('fs').readFileSync(0, 'utf8'); console.log(n); if (n == 3) { @ }"
            : "public class Main { static int runs; public static void main(String[] words) throws "
              "Exception {"
              "int n = new java.util.Scanner(System.in).nextInt(); System.out.println(n + runs++); "
              "if (n == 3) { @ } } }";
    files_.write(file, replaced(frame, "@", third));
    for (int number = 1; number <= 4; ++number) {
        for (const char* extension : {"in", "out"})
            files_.write(formatted("t/{}.{}", number, extension), formatted("{}\n", number));
    }
    const std::string expected =
        formatted("\"{}\"{}", verdict, verdict == std::string("accepted") ? 4 : 3);
    EXPECT_EQ(outcome({"t", file}, "5"), expected);
    EXPECT_EQ(outcome({"t", file}, "1.5"), expected);
}

INSTANTIATE_TEST_SUITE_P(
    Languages, SharingSlow,
    ::testing::Values(
        OddProgram{"exit.py", "sys.exit('')", "runtime_error"},
        OddProgram{"unflushed.py", "late = open(1, 'w'); late.write('9')", "wrong_answer"},
        OddProgram{"thread.py", "import threading; threading.Timer(0.05, print, [9]).start()",
                   "wrong_answer"},
        OddProgram{"memory.py", "big = b'x' * 200_000_000", "memory_limit"},
        OddProgram{"file.py",
                   "open('left', 'w')\nif n == 4 and os.listdir().count('left'): print(9)",
                   "accepted"},
        OddProgram{"code.js", "process.exitCode = 1", "runtime_error"},
        OddProgram{"number.js", "process.stdout.write(5)", "runtime_error"},
        OddProgram{"timer.js", "try { setTimeout(() => console.log(9)) } catch {}", "wrong_answer"},
        OddProgram{"promise.js", "Promise.resolve().then(() => console.log(9))", "wrong_answer"},
        OddProgram{"Thread.java",
                   "new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} "
                   "System.out.println(9); }).start();",
                   "wrong_answer"},
        OddProgram{"Exit.java", "System.exit(3);", "runtime_error"}),
    [](const auto& named) { return replaced(named.param.name, ".", "_"); });

}  // namespace
}  // namespace unstuck::test
