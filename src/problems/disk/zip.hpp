#pragma once

#include <cstdint>
#include <filesystem>

namespace unstuck::problems {

inline constexpr std::int64_t most_unzipped_mib = 512;
inline constexpr std::int64_t most_zipped_files = 20'000;

// Into an empty folder of our own. Throws Failure, with the file and the cause.
void unzip(const std::filesystem::path& file, const std::filesystem::path& folder);

}  // namespace unstuck::problems
