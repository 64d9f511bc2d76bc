// The user's cache folder. An entry appears by one rename, so any number of judges may share it.
// Nothing here throws: a cache that is damaged, full or not writable only costs time.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace unstuck::native {

// $UNSTUCK_CACHE_MIB, or 2 GiB. Past it, the entries that were used least lately go.
std::int64_t cache_cap_bytes();

// Nothing for an entry that is missing or damaged.
std::optional<std::string> load_cached(std::string_view key);
void save_cached(std::string_view key, std::string_view bytes);

// The same for a large file that another program reads where it lies.
std::filesystem::path cached_files_folder();
std::optional<std::filesystem::path> find_cached_file(std::string_view key,
                                                      std::string_view suffix);
void save_cached_file(std::string_view key, std::string_view suffix,
                      const std::filesystem::path& file);

// Changes when the file does, and is empty when there is none. Part of a key, it ties an entry to a
// tool.
std::string stamp_of(const std::filesystem::path& file);
// That of the running program.
const std::string& own_stamp();

}  // namespace unstuck::native
