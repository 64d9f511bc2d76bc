// The slowest official input for each method, side by side. A benchmark first times many cases of
// every family, then measures the slowest of them; its label says which that was.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <string>

#include "base/format.hpp"
#include "puzzles/list.hpp"

namespace unstuck {
namespace {

struct Timed {
    std::string label;
    std::string text;
    std::chrono::nanoseconds time{};
};

void read_and_solve(const Puzzle& puzzle, const std::string& text, Method method) {
    Answer answer =
        puzzle.rules().read(text, {}, {})->solve({.method = method, .with_moves = false});
    benchmark::DoNotOptimize(answer);
}

std::chrono::nanoseconds time_once(const Puzzle& puzzle, const std::string& text, Method method) {
    const auto start = std::chrono::steady_clock::now();
    read_and_solve(puzzle, text, method);
    return std::chrono::steady_clock::now() - start;
}

Timed slowest_case(const Puzzle& puzzle, Method method, int seeds) {
    Timed slowest;
    for (const Family& family : puzzle.generator().families) {
        for (int seed = 1; seed <= seeds; ++seed) {
            const std::string text = generated_text(puzzle.generator(), family.name, {}, seed);
            // The least of three, so that a hiccup of the machine does not pick the case.
            auto time = std::chrono::nanoseconds::max();
            for (int run = 0; run < 3 && time > slowest.time; ++run) {
                time = std::min(time, time_once(puzzle, text, method));
            }
            if (time > slowest.time)
                slowest = {formatted("{} seed {}", family.name, seed), text, time};
        }
    }
    return slowest;
}

void slowest(benchmark::State& state, std::string_view name, Method method, int seeds) {
    const Puzzle& puzzle = find_puzzle(name);
    static std::map<std::pair<std::string_view, Method>, Timed> found;
    Timed& worst = found[{name, method}];
    if (worst.text.empty()) worst = slowest_case(puzzle, method, seeds);
    for ([[maybe_unused]] auto iteration : state) read_and_solve(puzzle, worst.text, method);
    state.SetLabel(worst.label);
}

BENCHMARK_CAPTURE(slowest, eggs_plain, "eggs", Method::plain, 3)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(slowest, eggs_fast, "eggs", Method::fast, 2000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(slowest, ladder_plain, "ladder", Method::plain, 3)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(slowest, ladder_fast, "ladder", Method::fast, 200)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(slowest, penguin_plain, "penguin", Method::plain, 2)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(slowest, penguin_fast, "penguin", Method::fast, 2)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace unstuck
