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

// Where a program finds its input and output again when ProcessLimits::offer_files is set.
inline constexpr int offered_input = 200;
inline constexpr int offered_output = 201;

struct ProcessLimits : judge::RunLimits {
    std::int64_t file_bytes = judge::most_output_bytes + 1;
    bool offer_files = false;
};

struct Invocation {
    std::vector<std::string> words;  // the first is the path of the executable
    std::vector<std::string> environment;
    ProcessLimits limits;
};

}  // namespace unstuck::native
