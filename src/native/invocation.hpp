// What is asked of one run of a program, and what is measured.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace unstuck::judge {

inline constexpr std::int64_t mebibyte = std::int64_t{1} << 20;
inline constexpr std::int64_t most_output_bytes = 16 * mebibyte;

// Where a program finds its input and output again when RunLimits::offer_files is set.
inline constexpr int offered_input = 200;
inline constexpr int offered_output = 201;

struct RunLimits {
    std::int64_t cpu_ms = 0;
    std::int64_t memory_bytes = 0;
    std::int64_t stack_bytes = 256 * mebibyte;
    std::int64_t file_bytes = most_output_bytes + 1;
    bool offer_files = false;
};

struct Invocation {
    std::vector<std::string> words;  // the first is the path of the executable
    std::vector<std::string> environment;
    RunLimits limits;
};

enum class Ending { exited, signalled, out_of_time, asleep, out_of_memory, flooded, abandoned };

struct Measurement {
    Ending ending = Ending::abandoned;
    int code = 0;         // the exit status or the signal
    int start_error = 0;  // errno, when the executable could not be started
    std::int64_t cpu_ms = 0;
    std::int64_t peak_bytes = 0;
};

struct Run : Measurement {
    std::string output{};
    std::string errors{};  // the start and the end of stderr

    [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

}  // namespace unstuck::judge
