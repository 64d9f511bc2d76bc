// Linked with a C program whose main is renamed. Runs it on each case of the file in its argument,
// and prints the first input that it gets wrong. A case is "ANSWER LENGTH\n" and then the input.
// The exit status is 1 then, or 3 after a time-out.
// A fork costs a tenth of starting a program, which is what makes a long campaign affordable.
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

extern "C" int program_main();

namespace {

bool fails(std::string& input, int answer, bool& is_slow) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) std::abort();
    if (fork() == 0) {
        const itimerval limit{{}, {2, 0}};
        setitimer(ITIMER_PROF, &limit, nullptr);
        dup2(ends[1], STDOUT_FILENO);
        stdin = fmemopen(input.data(), input.size(), "r");
        program_main();
        std::fflush(stdout);
        _exit(0);
    }
    close(ends[1]);
    std::array<char, 32> output{};
    const bool has_output = read(ends[0], output.data(), output.size() - 1) > 0;
    close(ends[0]);
    int status = 0;
    wait(&status);
    is_slow = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF;
    return status != 0 || !has_output || output.data() != std::to_string(answer) + '\n';
}

}  // namespace

int main(int, char** words) {
    const rlimit stack{rlim_t{256} << 20, RLIM_INFINITY};
    setrlimit(RLIMIT_STACK, &stack);
    std::FILE* cases = std::fopen(words[1], "r");
    for (std::array<char, 64> head{}; std::fgets(head.data(), head.size(), cases) != nullptr;) {
        char* rest = nullptr;
        const auto answer = static_cast<int>(std::strtol(head.data(), &rest, 10));
        std::string input(std::strtoul(rest, nullptr, 10), ' ');
        if (std::fread(input.data(), 1, input.size(), cases) != input.size()) return 2;
        if (bool is_slow = false; fails(input, answer, is_slow)) {
            std::fputs(input.c_str(), stdout);
            return is_slow ? 3 : 1;
        }
    }
}
