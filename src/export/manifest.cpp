#include "export/manifest.hpp"

#include <cstdint>

#include "base/format.hpp"
#include "system/files.hpp"

namespace unstuck::exporting {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view manifest_heading =
    "# What unstuck wrote here. `export --force` replaces only files that still have these "
    "hashes.\n";

// FNV-1a: unlike std::hash, the same in every build.
std::uint64_t content_hash(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001B3;
    return hash;
}

}  // namespace

std::string manifest_line(std::string_view name, std::string_view bytes) {
    return formatted("{:016x} {}", content_hash(bytes), name);
}

std::string manifest_of(const Folder& folder) {
    std::string text(manifest_heading);
    for (const auto& [name, bytes] : folder.files) text += manifest_line(name, bytes) + '\n';
    return text;
}

std::optional<std::string> plain_file(const fs::path& root, const std::string& name) {
    std::error_code error;
    const fs::path path = root / name;
    const bool is_inside = fs::path(name).is_relative() && fs::canonical(path, error) == path;
    if (!is_inside || !fs::is_regular_file(path, error)) return std::nullopt;
    return read_file(path);
}

std::optional<std::set<std::string>> files_as_listed(const fs::path& root,
                                                     const std::string& manifest) {
    const std::optional<std::string> text = plain_file(root, manifest);
    if (!text || !text->starts_with(manifest_heading)) return std::nullopt;
    std::set<std::string> unchanged{manifest};
    std::set<fs::path> edited_stems;
    for (const std::string_view line :
         lines_of(std::string_view(*text).substr(manifest_heading.size()))) {
        const std::string name(line.substr(line.find(' ') + 1));
        const std::optional<std::string> bytes = plain_file(root, name);
        if (!bytes) continue;
        if (manifest_line(name, *bytes) == line) {
            unchanged.insert(name);
        } else {
            edited_stems.insert(fs::path(name).replace_extension());
        }
    }
    std::erase_if(unchanged, [&](const std::string& name) {
        return edited_stems.contains(fs::path(name).replace_extension());
    });
    return unchanged;
}

}  // namespace unstuck::exporting
