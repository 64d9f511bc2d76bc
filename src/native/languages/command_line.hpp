// Commands as users type them. No shell is involved: nothing is expanded or redirected.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "native/languages/runtimes.hpp"

namespace unstuck::native {

// Splits at blanks, minding quotes and backslashes. Throws Failure.
Words split_command(std::string_view command);

// A word as it must be typed into a shell.
std::string shell_quoted(const std::string& word);

// Runs `command` on a copy of `source`, which may be empty. The copy takes the place of "{}" or of
// the source's own path; with neither it is the last argument.
Recipe command_recipe(std::string_view command, const std::filesystem::path& source);

}  // namespace unstuck::native
