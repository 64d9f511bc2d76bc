#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "export/formats.hpp"

namespace unstuck::exporting {

// Where an export goes. It gets there whole or not at all; every member throws Failure.
class Destination {
public:
    // Refuses at once, before any tests are made, a place that is taken or cannot be used.
    Destination(const std::string& path, bool is_folder, bool force);

    [[nodiscard]] std::string name() const { return path_.filename(); }

    void write_file(std::string_view bytes) const;
    // In a folder that exists, only the export's own top-level names are replaced.
    void write_folder(const Folder& folder) const;

private:
    std::filesystem::path path_;  // absolute
};

}  // namespace unstuck::exporting
