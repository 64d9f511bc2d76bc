// How shared code reads, solves and replays a puzzle without knowing which it is.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unstuck/input.hpp"
#include "unstuck/search.hpp"

namespace unstuck {

// The moves of any puzzle: `width` numbers each, counted from 0.
struct Plan {
    int width = 1;
    std::vector<int> numbers{};

    [[nodiscard]] std::size_t size() const { return numbers.size() / width; }
    [[nodiscard]] std::span<const int> operator[](std::size_t move) const {
        return std::span(numbers).subspan(move * width, width);
    }
};

struct Answer : Outcome {
    Plan plan{};
};

// For moves that are a struct of two ints.
template <class Move>
std::vector<Move> paired_moves(const Plan& plan) {
    std::vector<Move> moves;
    moves.reserve(plan.size());
    for (std::size_t move = 0; move < plan.size(); ++move) {
        moves.push_back({plan[move][0], plan[move][1]});
    }
    return moves;
}

template <class Move>
Answer paired_answer(const Solution<Move>& solution) {
    Answer answer{solution, {2}};
    for (const auto& [first, second] : solution.moves) {
        answer.plan.numbers.insert(answer.plan.numbers.end(), {first, second});
    }
    return answer;
}

struct Playfield;
struct Scene;
struct SceneRequest;
struct SearchSize;

// A checked input.
class Case {
public:
    virtual ~Case() = default;
    [[nodiscard]] virtual Answer solve(const SearchOptions& options) const = 0;
    [[nodiscard]] virtual Replay replay(const Plan& plan) const = 0;
    [[nodiscard]] virtual Scene illustrate(const SceneRequest& request) const = 0;
    // The moves so far must be legal.
    [[nodiscard]] virtual Playfield next_moves(const Plan& played) const = 0;
    [[nodiscard]] virtual Playfield edits() const = 0;
    // Its trees must not outlive this case.
    [[nodiscard]] virtual SearchSize search_size() const = 0;
};

// A command-line option that only one puzzle has.
struct PuzzleOption {
    std::string name;  // with its dashes
    std::string value_name;
    Text help;
};

// The values given for a puzzle's own options, by name.
using Settings = std::map<std::string, std::string>;

enum class Goal { most, fewest };

struct Rules {
    Goal goal;
    int header_numbers;            // on the first line; every other line holds two
    std::string_view value_names;  // of those, and on a second line of the two
    int move_width;
    Text move_format;  // "held target"
    // True of every accepted input, for a stop that comes before this one has been read.
    Outcome loosest_bounds;
    std::size_t most_input_bytes;
    std::vector<PuzzleOption> options;
    // Throws InputError for the text, and Failure for the settings.
    std::unique_ptr<Case> (*read)(std::string_view text, const ParseOptions& options,
                                  const Settings& settings);
};

}  // namespace unstuck
