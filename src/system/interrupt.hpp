#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string>

namespace unstuck {

// From now on Ctrl-C, SIGTERM and SIGHUP set the returned flag instead of ending the process.
const std::atomic<bool>& catch_interrupts();
// The same flag, for code that leaves the catching to its caller.
bool interrupted();
// They end the process again: for a long output that nobody polls for.
void release_interrupts();

// While this lives, an interrupt or the deadline writes two prepared texts and ends the process.
// It guards work that cannot poll, such as waiting for a pipe or parsing gigabytes.
class ExitOnStop {
public:
    struct LastWords {
        std::string output;
        std::string note;
        int exit_status;
    };

    ExitOnStop(LastWords words, std::optional<std::chrono::steady_clock::time_point> deadline);
    ~ExitOnStop();
    ExitOnStop(const ExitOnStop&) = delete;
    ExitOnStop& operator=(const ExitOnStop&) = delete;

private:
    LastWords words_;
    bool has_timer_;
};

}  // namespace unstuck
