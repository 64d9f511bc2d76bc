#pragma once

#include <memory>
#include <span>

#include "cli/command.hpp"

namespace unstuck::cli {

// Looks for --lang before anything is parsed, so that even usage errors obey it.
Language chosen_language(std::span<char*> words);

// The command, with its arguments filled in; null after printing --help or --version.
// Throws Failure for bad usage.
std::unique_ptr<Command> parse_command_line(std::span<char*> words, Language language);

}  // namespace unstuck::cli
