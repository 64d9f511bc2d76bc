#include "puzzles/ladder/puzzle.hpp"

#include <utility>

#include "puzzles/ladder/cap.hpp"
#include "puzzles/ladder/families.hpp"
#include "puzzles/ladder/hunt/test_plan.hpp"
#include "puzzles/ladder/picture/playfield.hpp"
#include "puzzles/ladder/picture/story.hpp"
#include "puzzles/ladder/search_size.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {
namespace {

class BoardCase final : public Case {
public:
    BoardCase(Board board, int max_added) : board_(std::move(board)), max_added_(max_added) {}

    [[nodiscard]] Answer solve(const SearchOptions& options) const override {
        return paired_answer(ladder::solve(board_, options, max_added_));
    }
    [[nodiscard]] Replay replay(const Plan& plan) const override {
        return ladder::replay(board_, paired_moves<Rung>(plan));
    }
    [[nodiscard]] Scene illustrate(const SceneRequest& request) const override {
        return picture::illustrate(board_, max_added_, choose_play(*this, request), request);
    }
    [[nodiscard]] Playfield next_moves(const Plan& played) const override {
        return picture::next_moves(board_, max_added_, paired_moves<Rung>(played));
    }
    [[nodiscard]] Playfield edits() const override { return picture::edits(board_); }
    [[nodiscard]] SearchSize search_size() const override { return ladder::search_size(board_); }

private:
    Board board_;
    int max_added_;
};

std::unique_ptr<Case> read_case(std::string_view text, const ParseOptions& options,
                                const Settings& settings) {
    const int max_added = cap_from(settings);
    return std::make_unique<BoardCase>(parse(text, options), max_added);
}

const Rules& rules() {
    static const Rules ladder{.goal = Goal::fewest,
                              .header_numbers = 3,
                              .value_names = "N M H\nA B",
                              .move_width = 2,
                              .move_format = {"row line", "행, 왼쪽 세로선"},
                              .loosest_bounds = Outcome::stopped(0, std::nullopt),
                              .most_input_bytes = std::size_t{8} << 30,
                              .options = {cap_option()},
                              .read = read_case};
    return ladder;
}

}  // namespace

Puzzle describe() {
    return {.name = "ladder",
            .problem_number = 15684,
            .title = {"Ladder fixing", "사다리 조작"},
            .time_limit_seconds = 2,
            .memory_limit_mib = 512,
            .rules = rules,
            .generator = generator,
            .test_plan = test_plan};
}

}  // namespace unstuck::ladder
