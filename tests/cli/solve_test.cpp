#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "base/format.hpp"
#include "puzzles/list.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

std::string endless_eggs() {
    return run_unstuck({"gen", "eggs", "--family", "medium", "--size", "40"}).out;
}

TEST(Solve, PrintsTheAnswerAlone) {
    const Finished run = run_unstuck({"solve", "16987"}, {.input = "3\n1 1\n1 2\n2 1\n"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.out, "3\n");
    EXPECT_EQ(run.err, "");
}

TEST(Solve, MovesAndJsonReplayToTheAnswer) {
    for (const Puzzle& puzzle : all_puzzles()) {
        const std::string name(puzzle.name);
        const std::string input = source_path("examples/" + name + ".in");
        const std::string answer = run_unstuck({"solve", name, input, "--method", "plain"}).out;
        for (const char* form : {"--moves", "--json"}) {
            const std::string moves = run_unstuck({"solve", name, input, form}).out;
            EXPECT_EQ(run_unstuck({"verify", name, input, "-"}, {.input = moves}).out, answer)
                << moves;
        }
        EXPECT_THAT(run_unstuck({"solve", name, input, "--moves"}).out,
                    StartsWith("# answer " + answer));
    }
}

TEST(Solve, JsonKeepsItsKeys) {
    EXPECT_EQ(
        run_unstuck({"solve", "ladder", "--json"}, {.input = "2 1 2 2 1"}).out,
        R"({"puzzle":"ladder","status":"solved","answer":1,"lower":1,"upper":1,"moves":[[1,1]]})"
        "\n");
    EXPECT_EQ(
        run_unstuck({"solve", "ladder", "--json"}, {.input = "2 1 1 1 1"}).out,
        R"({"puzzle":"ladder","status":"solved","answer":-1,"lower":null,"upper":null,"moves":[]})"
        "\n");
    EXPECT_EQ(
        json::parse(run_unstuck({"solve", "penguin", "--json"}, {.input = "4 2 3 1 3 2 3 3 4"})
                        .out)["moves"],
        json::array({4}));
}

TEST(Solve, TheCapIsAnOptionOfLadderAlone) {
    const Launch four{.input = "8 4 2 1 1 1 3 1 5 1 7"};
    EXPECT_EQ(run_unstuck({"solve", "ladder"}, four).out, "-1\n");
    EXPECT_EQ(run_unstuck({"solve", "ladder", "--max-added", "4"}, four).out, "4\n");
    EXPECT_EQ(run_unstuck({"solve", "ladder", "--max-added", "any"}, four).out, "4\n");
    EXPECT_EQ(
        run_unstuck({"solve", "ladder", "--max-added", "any"}, {.input = "2000 0 2000"}).status, 2);
    EXPECT_EQ(run_unstuck({"solve", "eggs", "--max-added", "4"}, {.input = "1 1 1"}).status, 2);
}

TEST(Solve, ATimeLimitGivesAPlanAndBounds) {
    const Scratch scratch;
    const std::string input = scratch.write("hard.in", endless_eggs());
    const Finished run =
        run_unstuck({"solve", "eggs", input, "--method", "plain", "--time-limit", "0.3", "--json"});
    EXPECT_EQ(run.status, 3);
    const json result = json::parse(run.out);
    EXPECT_EQ(result["status"], "stopped");
    EXPECT_TRUE(result["answer"].is_null());
    EXPECT_LT(result["lower"], result["upper"]);
    EXPECT_EQ(run_unstuck({"verify", "eggs", input, "-"}, {.input = run.out}).out,
              result["lower"].dump() + "\n");
}

TEST(Solve, CtrlCPrintsNoBareNumber) {
    const auto interrupt = [](int process) {
        const std::string status = formatted("/proc/{}/status", process);
        // Wait until the handler is in place: SIGINT is the second bit of the mask.
        for (std::string text;
             !text.starts_with("Name:\tunstuck") ||
             (std::stoull(text.substr(text.find("SigCgt:") + 7, 18), nullptr, 16) & 2) == 0;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            text = file_text(status);
        }
        kill(process, SIGINT);
    };
    const Finished run = run_unstuck({"solve", "eggs", "--method", "plain"},
                                     {.input = endless_eggs(), .while_running = interrupt});
    EXPECT_EQ(run.status, 3);
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, StartsWith("stopped before"));
}

TEST(Solve, ATimeLimitEndsAWaitForInput) {
    const Scratch scratch;
    const Finished run = run_program(
        {"sh", "-c", R"(mkfifo "$1" && exec "$0" solve ladder "$1" --json --time-limit 0.1)",
         binary_path(), scratch.path("pipe")});
    EXPECT_EQ(run.status, 3);
    EXPECT_TRUE(json::parse(run.out)["upper"].is_null());
}

TEST(Solve, ReadsALargeInputFromAPipe) {
    const Finished run = run_program(
        {"sh", "-c", R"("$0" gen penguin --family star --size 700000 | "$0" solve penguin)",
         binary_path()});
    EXPECT_EQ(run.out, "699997\n");
}

TEST(Solve, NotesATitleOnStderr) {
    const Finished run =
        run_unstuck({"solve", "eggs"}, {.input = "예제 입력 1\r\n2\r\n1 1\r\n1 1"});
    EXPECT_EQ(run.out, "2\n");
    EXPECT_EQ(run.err, "stdin:1: skipped a title line\n");
}

TEST(Solve, ReportsAFullDisk) {
    const Finished run = run_program({"sh", "-c", R"("$0" solve eggs >/dev/full)", binary_path()},
                                     {.input = "1 1 1"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("no space left"));
}

// "Slow" keeps it away from the sanitizers, which cannot start under a limit on address space.
TEST(SolveSlow, ReportsRunningOutOfMemory) {
    const Finished run =
        run_program({"sh", "-c", R"(ulimit -v 30000; exec "$0" solve ladder)", binary_path()},
                    {.input = "10000000 1 2 1 1"});
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.err, "out of memory\n");
}

}  // namespace
}  // namespace unstuck::test
