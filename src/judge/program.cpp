#include "judge/program.hpp"

namespace unstuck::judge {

std::vector<Run> Program::run_each(std::span<Program* const> copies, std::string_view input,
                                   const RunOptions& options) {
    std::vector<Run> runs;
    for (Program* copy : copies) runs.push_back(run_alone(*copy, input, options));
    return runs;
}

Run run_alone(Program& program, std::string_view input, const RunOptions& options) {
    Run result;
    program.run({&input, 1}, options, [&](auto, Run run) {
        result = std::move(run);
        return false;
    });
    return result;
}

}  // namespace unstuck::judge
