#include "system/user_folders.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/format.hpp"

namespace unstuck {
namespace {

std::filesystem::path user_folder(const char* variable, const char* below_home) {
    for (const auto& [name, below] : {std::pair{variable, ""}, {"HOME", below_home}}) {
        const char* value = std::getenv(name);
        if (value != nullptr && *value == '/')
            return std::filesystem::path(value) / below / "unstuck";
    }
    return std::filesystem::temp_directory_path() / formatted("unstuck-{}", getuid());
}

}  // namespace

std::filesystem::path cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }
std::filesystem::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

}  // namespace unstuck
