// The only shared file that names a puzzle.
#include "puzzles/list.hpp"

#include <string>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "puzzles/eggs/puzzle.hpp"
#include "puzzles/ladder/puzzle.hpp"
#include "puzzles/penguin/puzzle.hpp"

namespace unstuck {

const std::vector<Puzzle>& all_puzzles() {
    static const std::vector puzzles{eggs::describe(), penguin::describe(), ladder::describe()};
    return puzzles;
}

const Puzzle& find_puzzle(std::string_view name) {
    std::vector<std::string> choices;
    for (const Puzzle& puzzle : all_puzzles()) {
        if (name == puzzle.name || name == std::to_string(puzzle.problem_number)) return puzzle;
        choices.push_back(formatted("{} ({})", puzzle.name, puzzle.problem_number));
    }
    throw Failure(say("unknown puzzle \"{0}\"; choose from {1}",
                      "알 수 없는 문제입니다: \"{0}\". 고를 수 있는 문제: {1}", printable(name, 40),
                      joined(choices, ", ")));
}

}  // namespace unstuck
