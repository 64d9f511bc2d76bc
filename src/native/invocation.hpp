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
    std::int64_t file_bytes = judge::most_output_bytes + 1;
};

struct Invocation {
    std::vector<std::string> words;  // the first is the path of the executable
    std::vector<std::string> environment;
    ProcessLimits limits;
    std::string folder = ".";  // where it starts
};

}  // namespace unstuck::native
