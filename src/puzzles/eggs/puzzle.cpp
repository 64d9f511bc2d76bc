#include "puzzles/eggs/puzzle.hpp"

#include <utility>

#include "puzzles/eggs/families.hpp"
#include "puzzles/eggs/hunt/test_plan.hpp"
#include "puzzles/eggs/picture/playfield.hpp"
#include "puzzles/eggs/picture/story.hpp"
#include "puzzles/eggs/search_size.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {
namespace {

class TrayCase final : public Case {
public:
    explicit TrayCase(Tray tray) : tray_(std::move(tray)) {}

    [[nodiscard]] Answer solve(const SearchOptions& options) const override {
        return paired_answer(eggs::solve(tray_, options));
    }
    [[nodiscard]] Replay replay(const Plan& plan) const override {
        return eggs::replay(tray_, paired_moves<Hit>(plan));
    }
    [[nodiscard]] Scene illustrate(const SceneRequest& request) const override {
        return picture::illustrate(tray_, choose_play(*this, request), request);
    }
    [[nodiscard]] Playfield next_moves(const Plan& played) const override {
        return picture::next_moves(tray_, paired_moves<Hit>(played));
    }
    [[nodiscard]] Playfield edits() const override { return picture::edits(tray_); }
    [[nodiscard]] SearchSize search_size() const override { return eggs::search_size(tray_); }

private:
    Tray tray_;
};

std::unique_ptr<Case> read_case(std::string_view text, const ParseOptions& options,
                                const Settings& /*settings*/) {
    return std::make_unique<TrayCase>(parse(text, options));
}

const Rules& rules() {
    static const Rules eggs{.goal = Goal::most,
                            .header_numbers = 1,
                            .value_names = "N\ndurability weight",
                            .move_width = 2,
                            .move_format = {"held target", "든 계란, 맞은 계란"},
                            .loosest_bounds = Outcome::stopped(0, accepted_eggs),
                            .most_input_bytes = std::size_t{64} << 20,
                            .options = {},
                            .read = read_case};
    return eggs;
}

}  // namespace

Puzzle describe() {
    return {.name = "eggs",
            .problem_number = 16987,
            .title = {"Egg breaking", "계란으로 계란치기"},
            .time_limit_seconds = 2,
            .memory_limit_mib = 512,
            .rules = rules,
            .generator = generator,
            .test_plan = test_plan};
}

}  // namespace unstuck::eggs
