// unstuck's entry in bench/race.py: solves one case and times the solve alone.
//
//     unstuck_timer [OPTION=VALUE...] PUZZLE FILE SECONDS CORES
//
// Prints the answer, or `open` when it is not proved, and the seconds taken.
#include <chrono>
#include <exception>
#include <iostream>
#include <limits>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "puzzles/list.hpp"
#include "system/input_file.hpp"

namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

void time_case(std::span<const std::string> arguments) {
    unstuck::Settings settings;
    for (; arguments.size() > 4; arguments = arguments.subspan(1)) {
        const std::size_t equals = arguments[0].find('=');
        settings[arguments[0].substr(0, equals)] = arguments[0].substr(equals + 1);
    }
    if (arguments.size() != 4) {
        throw std::runtime_error(
            "usage: unstuck_timer [OPTION=VALUE...] PUZZLE FILE SECONDS CORES");
    }
    const unstuck::InputFile file(arguments[1], std::numeric_limits<std::size_t>::max());
    const auto input = unstuck::find_puzzle(arguments[0]).rules().read(file.bytes(), {}, settings);
    const Seconds limit(std::stod(arguments[2]));

    unstuck::SearchOptions options;
    options.threads = std::stoi(arguments[3]);
    const Clock::time_point start = Clock::now();
    options.deadline = start + std::chrono::duration_cast<Clock::duration>(limit);
    const unstuck::Answer result = input->solve(options);
    const Seconds taken = Clock::now() - start;

    if (result.upper && input->replay(result.plan).foul) {
        throw std::runtime_error("the plan does not replay");
    }
    std::cout << (result.answer ? std::to_string(*result.answer) : "open") << ' ' << taken.count()
              << '\n';
}

}  // namespace

int main(int count, char** values) {
    try {
        time_case(std::vector<std::string>(values + 1, values + count));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
