#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace unstuck::native {

// Where programs run.
struct WorkDir {
    std::filesystem::path folder;  // the working folder; in a sandbox, all that is writable
    bool sandboxed = false;
    std::vector<std::filesystem::path> readable{};  // in a sandbox, besides the system's folders
};

// The words that start `executable` under bubblewrap. Throws Failure when that is not installed.
std::vector<std::string> sandbox_words(const WorkDir& work_dir,
                                       const std::filesystem::path& executable);

// From inside a sandbox: removes what a run has left in the sandbox's own /tmp and /dev/shm.
void clear_sandbox_folders();

}  // namespace unstuck::native
