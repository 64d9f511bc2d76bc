// What one run of a program is allowed, and what it did.
#pragma once

#include <cstdint>
#include <string>

namespace unstuck::judge {

inline constexpr std::int64_t mebibyte = std::int64_t{1} << 20;
inline constexpr std::int64_t most_output_bytes = 16 * mebibyte;  // unless an answer is long

struct RunLimits {
    std::int64_t cpu_ms = 0;
    std::int64_t memory_bytes = 0;
    std::int64_t stack_bytes = 256 * mebibyte;
    // Where time and memory cannot be measured as a judge would, only a run that has to be stopped
    // breaks the time limit, and one that runs out of memory is skipped.
    bool are_advice = false;
};

enum class Ending {
    exited,
    signalled,
    out_of_time,
    asleep,
    out_of_memory,
    flooded,      // too much output
    abandoned,    // nobody wanted the result any more
    unsupported,  // the platform cannot run it, which is no fault of the program
};

struct Measurement {
    Ending ending = Ending::abandoned;
    int code = 0;  // the exit status or the signal
    std::int64_t cpu_ms = 0;
    std::int64_t peak_bytes = 0;
};

struct Run : Measurement {
    std::string output{};
    std::string errors{};  // the start and the end of stderr

    // It shared a process with other runs. That is quick, but a failure needs a run of its own.
    bool is_shared = false;
    std::string printed{};  // by a function, whose output is what it returns

    [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

inline bool is_time_out(const Run& run) {
    return run.ending == Ending::out_of_time || run.ending == Ending::asleep;
}

// Thrown out of a run after Ctrl-C, so that destructors remove every process and scratch file.
struct Interrupted {};

}  // namespace unstuck::judge
