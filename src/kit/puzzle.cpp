#include "kit/puzzle.hpp"

#include "base/format.hpp"
#include "kit/assets.hpp"

namespace unstuck {

namespace {

std::string asset_path(std::string_view puzzle_name, std::string_view path) {
    return formatted("src/puzzles/{}/assets/{}", puzzle_name, path);
}

}  // namespace

std::string_view Puzzle::file(std::string_view path) const { return asset(asset_path(name, path)); }

std::vector<Asset> Puzzle::files_in(std::string_view folder) const {
    const std::string start = asset_path(name, folder);
    std::vector<Asset> files;
    for (const auto& [path, bytes] : all_assets()) {
        if (path.starts_with(start))
            files.push_back({path.substr(start.size() - folder.size()), bytes});
    }
    return files;
}

std::string_view Puzzle::statement(Language language) const {
    return file(language == Language::korean ? "statement.ko.txt" : "statement.en.txt");
}

std::string_view Puzzle::example() const { return asset(formatted("examples/{}.in", name)); }

}  // namespace unstuck
