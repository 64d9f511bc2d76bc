// Finds compilers and interpreters.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace unstuck::native {

struct Tool {
    std::string name;
    std::string package{};  // Debian's, to be named when the tool is missing
    // Arguments that make it print its own path, which sees through pyenv's shims and their like.
    std::vector<std::string> ask_path{};
    std::string path_suffix{};  // what follows the path that it prints
};

// An absolute path. Throws Failure.
std::filesystem::path find_tool(const Tool& tool);

// What a sandbox must show for the executable to work.
std::vector<std::filesystem::path> installation_of(const std::filesystem::path& executable);

std::vector<std::string> inherited_environment();
// Nothing of the user's but PATH; home and temporary files go to `folder`.
std::vector<std::string> clean_environment(const std::filesystem::path& folder);

}  // namespace unstuck::native
