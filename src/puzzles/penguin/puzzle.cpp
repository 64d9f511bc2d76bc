#include "puzzles/penguin/puzzle.hpp"

#include <utility>

#include "puzzles/penguin/families.hpp"
#include "puzzles/penguin/hunt/test_plan.hpp"
#include "puzzles/penguin/picture/playfield.hpp"
#include "puzzles/penguin/picture/story.hpp"
#include "puzzles/penguin/search_size.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin {
namespace {

class IceCase final : public Case {
public:
    explicit IceCase(Ice ice) : ice_(std::move(ice)) {}

    [[nodiscard]] Answer solve(const SearchOptions& options) const override {
        Solution<int> solution = penguin::solve(ice_, options);
        return {solution, {1, std::move(solution.moves)}};
    }
    [[nodiscard]] Replay replay(const Plan& plan) const override {
        return penguin::replay(ice_, plan.numbers);
    }
    [[nodiscard]] Scene illustrate(const SceneRequest& request) const override {
        return picture::illustrate(ice_, choose_play(*this, request), request);
    }
    [[nodiscard]] Playfield next_moves(const Plan& played) const override {
        return picture::next_moves(ice_, played.numbers);
    }
    [[nodiscard]] Playfield edits() const override { return picture::edits(ice_); }
    [[nodiscard]] SearchSize search_size() const override { return penguin::search_size(ice_); }

private:
    Ice ice_;
};

std::unique_ptr<Case> read_case(std::string_view text, const ParseOptions& options,
                                const Settings& /*settings*/) {
    return std::make_unique<IceCase>(parse(text, options));
}

const Rules& rules() {
    static const Rules penguin{.goal = Goal::most,
                               .header_numbers = 3,
                               .value_names = "N S P\nA B",
                               .move_width = 1,
                               .move_format = {"block", "깬 블록"},
                               .loosest_bounds = Outcome::stopped(0, accepted_blocks - 3),
                               .most_input_bytes = std::size_t{8} << 30,
                               .options = {},
                               .read = read_case};
    return penguin;
}

}  // namespace

Puzzle describe() {
    return {.name = "penguin",
            .problem_number = 21738,
            .title = {"The ice-breaking penguin", "얼음깨기 펭귄"},
            .time_limit_seconds = 1,
            .memory_limit_mib = 1024,
            .rules = rules,
            .generator = generator,
            .test_plan = test_plan};
}

}  // namespace unstuck::penguin
