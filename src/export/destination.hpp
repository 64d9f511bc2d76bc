#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "export/formats.hpp"

namespace unstuck::exporting {

// What became of the files of an earlier export, by relative path.
struct Changes {
    std::set<std::string> replaced;
    std::set<std::string> removed;
};

// "a, b, data/secret/001.in ... 150.in (150 files)".
Text file_list(const std::set<std::string>& names);

// Where an export goes. It gets there whole or not at all, and never in place of a file that no
// export wrote. Every member throws Failure.
class Destination {
public:
    // Refuses at once, before any tests are made, a place that is taken or cannot be used.
    // An earlier export of any of `puzzles` may be replaced.
    Destination(const std::string& path, bool is_folder, bool force,
                std::span<const Puzzle> puzzles);

    [[nodiscard]] std::string name() const { return path_.filename(); }

    [[nodiscard]] Changes write_solution(std::string_view source) const;
    [[nodiscard]] Changes write_folder(Folder folder) const;

private:
    [[nodiscard]] bool is_solution(std::string_view source) const;
    [[nodiscard]] std::set<std::string> earlier_files(const Folder& folder) const;

    std::filesystem::path path_;  // absolute
    std::span<const Puzzle> puzzles_;
};

}  // namespace unstuck::exporting
