// Files compiled into the binary by cmake/embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace unstuck {

struct Asset {
    std::string_view path;  // from the repository's root
    std::string_view bytes;
};

std::span<const Asset> all_assets();

// Throws std::logic_error when there is no such file.
std::string_view asset(std::string_view path);

}  // namespace unstuck
