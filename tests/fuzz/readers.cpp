// The first byte picks the puzzle and the layout; a later 0xFF 0x00 starts a moves file.
// Whatever a reader accepts must solve, and the plan must replay to its score.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "kit/plan_text.hpp"
#include "puzzles/list.hpp"

namespace {

void exercise(const unstuck::Puzzle& puzzle, unstuck::Layout layout, std::string_view bytes) {
    const std::size_t split = std::min(bytes.size(), bytes.find(std::string_view("\xFF\0", 2)));
    const auto checked = puzzle.rules().read(bytes.substr(0, split), {.layout = layout}, {});
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(5);
    const unstuck::Answer answer = checked->solve({.deadline = deadline});
    if (answer.answer.value_or(unstuck::no_plan) != unstuck::no_plan) {
        const unstuck::Replay replay = checked->replay(answer.plan);
        if (replay.foul || replay.score != answer.answer) std::abort();
    }
    const std::string_view moves = bytes.substr(std::min(bytes.size(), split + 2));
    const unstuck::Plan plan = read_plan(moves, puzzle.name, puzzle.rules());
    const unstuck::Replay replay = checked->replay(plan);
    if (replay.foul && replay.foul->move && *replay.foul->move >= plan.size()) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) return 0;
    const auto& puzzles = unstuck::all_puzzles();
    const auto layout = data[0] >= 224 ? unstuck::Layout::strict : unstuck::Layout::forgiving;
    try {
        exercise(puzzles[data[0] % puzzles.size()], layout,
                 {reinterpret_cast<const char*>(data) + 1, size - 1});
    } catch (const unstuck::InputError& error) {
        if (error.line() < 1 || error.cause().korean.empty()) std::abort();
    }
    return 0;
}
