#pragma once

#include <filesystem>

namespace unstuck {

// Our own folders below $XDG_CACHE_HOME and $XDG_DATA_HOME. They need not exist.
std::filesystem::path cache_folder();
std::filesystem::path data_folder();

}  // namespace unstuck
