// Turns the files that a user names into checked values, or into a Failure with file and line.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "cli/console.hpp"
#include "kit/puzzle.hpp"
#include "system/input_file.hpp"

namespace unstuck::cli {

// "name:line: cause".
Text placed(const std::string& name, const InputError& error);

// Throws InputError for a long stream that is wrong from the start, without waiting for its end.
InputFile open_input(const Puzzle& puzzle, const std::string& path, Console& console,
                     const ParseOptions& options = {});

// Throws InputError. Notes are shown only on success: an error is one message.
std::unique_ptr<Case> read_case(const Puzzle& puzzle, const InputFile& file, Console& console,
                                ParseOptions options, const Settings& settings = {});

struct LoadedCase {
    InputFile file;
    std::unique_ptr<Case> checked;
};

LoadedCase load_case(const Puzzle& puzzle, const std::string& path, Console& console,
                     const Settings& settings = {});

Plan load_plan(const Puzzle& puzzle, const std::string& path);

std::optional<std::chrono::steady_clock::time_point> deadline_after(std::optional<double> seconds);

}  // namespace unstuck::cli
