// What is asked of one child process.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/run.hpp"

namespace unstuck::native {

using judge::Ending;
using judge::mebibyte;
using judge::Run;

struct ProcessLimits : judge::RunLimits {
    std::int64_t file_bytes = 0;  // where a file may be longer than the output
    std::int64_t output_bytes = judge::most_output_bytes;
};

struct Invocation {
    std::vector<std::string> words;  // the first is the path of the executable
    std::vector<std::string> environment;
    ProcessLimits limits;
    std::string folder = ".";  // where it starts
};

}  // namespace unstuck::native
