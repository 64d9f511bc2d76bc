// Clean-up and the sandbox. The fixture checks that no process or scratch file is left.
#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>

#include "base/format.hpp"
#include "support/judging.hpp"

namespace unstuck::test {
namespace {

void wait_until(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 3000 && !condition(); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

class Containment : public Judging {
protected:
    // Signals the judge while a program and its runaway child are running.
    Finished signalled(int signal, const std::string& sandbox) {
        files_.write("a.py",
                     "import os\nif os.fork() == 0: os.setsid(); os.mkdir('../started')\n"
                     "import time; time.sleep(600)");
        const auto started = [&] {
            for (const auto& folder : std::filesystem::directory_iterator(temporary_.folder())) {
                if (exists(folder.path() / "started")) return true;
            }
            return false;
        };
        const auto send = [&](int process) {
            wait_until(started);
            kill(process, signal);
        };
        return judge({"eggs", "a.py", "--case", "-", "--time-limit", "300", sandbox},
                     {.input = two_eggs, .while_running = send});
    }
};

TEST_F(Containment, CtrlCLeavesNothing) {
    EXPECT_EQ(signalled(SIGINT, "--no-sandbox").status, 3);
    EXPECT_EQ(signalled(SIGTERM, "--sandbox").status, 3);
}

TEST_F(Containment, ProgramsEndEvenWhenTheJudgeIsKilled) {
    EXPECT_EQ(signalled(SIGKILL, "--no-sandbox").status, 128 + SIGKILL);
    wait_until([&] { return running_programs() == 0; });
    std::filesystem::remove_all(std::filesystem::directory_iterator(temporary_.folder())->path());
}

TEST_F(Containment, StrayChildrenAndLockedFoldersAreRemoved) {
    const std::string code = R"(import os, time
if os.fork() == 0: os.setsid(); time.sleep(600)
os.makedirs('a/b'); os.chmod('a', 0); time.sleep(0.1); print(2))";
    EXPECT_EQ(on_two_eggs("a.py", code)["verdict"], "accepted");
}

TEST_F(Containment, TheSandboxHasOnlyScratchToWriteIn) {
    const std::string mark = files_.path("mark");
    const std::string code =
        formatted("import os\nos.mkdir('fine')\nos.makedirs('{}', exist_ok=True)\nprint(2)", mark);
    EXPECT_EQ(on_two_eggs("a.py", code, {"--sandbox"})["verdict"], "accepted");
    EXPECT_FALSE(std::filesystem::exists(mark));
    EXPECT_EQ(on_two_eggs("a.py", code)["verdict"], "accepted");
    EXPECT_TRUE(std::filesystem::exists(mark));
}

TEST_F(Containment, TheSandboxHasANetworkOfItsOwnAndHidesTheUsersFiles) {
    const std::string code = formatted(
        "import os\nassert os.readlink('/proc/self/ns/net') != '{}'\n"
        "assert not os.path.exists('{}')\nprint(2)",
        std::filesystem::read_symlink("/proc/self/ns/net").string(), files_.write("notes", ""));
    EXPECT_EQ(on_two_eggs("a.py", code, {"--sandbox"})["verdict"], "accepted");
}

TEST_F(Containment, NothingRunsWhenTheSandboxCannotBeMade) {
    files_.write("class/a.py", python_echo);
    const Launch launch{.environment = {"PATH=" + files_.path("bin")}};
    EXPECT_THAT(judge({"eggs", "class"}, launch).err, HasSubstr("package bubblewrap"));

    const std::string refuser = files_.write("bin/bwrap", "#!/bin/sh\necho not here >&2; exit 1");
    std::filesystem::permissions(refuser, std::filesystem::perms::owner_all);
    const Finished finished = judge({"eggs", "class"}, launch);
    EXPECT_EQ(finished.status, 2);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, HasSubstr("cannot set up the sandbox, so nothing was run: not here"));
}

}  // namespace
}  // namespace unstuck::test
