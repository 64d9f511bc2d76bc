// An export lists its files with their hashes, so that the next one knows which it may replace.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "export/formats.hpp"

namespace unstuck::exporting {

// "HASH NAME". The hash tells an edited file from ours; it is no defence against forgery.
std::string manifest_line(std::string_view name, std::string_view bytes);
std::string manifest_of(const Folder& folder);

// The bytes of a plain file below `root`; nothing when the name leaves it or passes a link.
std::optional<std::string> plain_file(const std::filesystem::path& root, const std::string& name);

// The manifest in `root`, and those of its files that are still as listed. A test counts only as
// a whole. Nothing when there is no manifest of that name.
std::optional<std::set<std::string>> files_as_listed(const std::filesystem::path& root,
                                                     const std::string& manifest);

}  // namespace unstuck::exporting
