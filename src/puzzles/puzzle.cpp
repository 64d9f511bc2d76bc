#include "puzzles/puzzle.hpp"

#include "base/assets.hpp"
#include "base/format.hpp"

namespace unstuck {

std::string_view Puzzle::file(std::string_view path) const {
    return asset(formatted("src/puzzles/{}/assets/{}", name, path));
}

std::string_view Puzzle::statement(Language language) const {
    return file(language == Language::korean ? "statement.ko.txt" : "statement.en.txt");
}

std::string_view Puzzle::example() const { return asset(formatted("examples/{}.in", name)); }

}  // namespace unstuck
