#include "puzzles/eggs/search/memory_plan.hpp"

#include <algorithm>

#include "puzzles/eggs/search/priced/priced_bound.hpp"

namespace unstuck::eggs::search {

MemoryPlan plan_memory(int eggs, int threads, std::size_t limit_bytes) {
    // Official values are always exact. A small tray can afford finer cells for larger ones.
    const int most_cells = std::clamp(50'000 / eggs, official_value, 2'048);
    constexpr std::size_t pattern_bytes_per_egg = 4'096;  // about 50 patterns
    const std::size_t branch =
        Choices::bytes_for(eggs) + Prices::bytes_for(eggs) + eggs * pattern_bytes_per_egg;
    // A prover holds a branch, and a second while it splits the first. The root is kept once.
    const std::size_t prover = PricedBound::bytes_for(eggs, most_cells) + 2 * branch;
    if (limit_bytes < branch + prover) return {};
    const std::size_t shared = limit_bytes - branch;
    const std::size_t provers = std::clamp<std::size_t>(shared / 2 / prover, 1, threads);
    return {static_cast<int>(provers), most_cells, shared - provers * prover};
}

}  // namespace unstuck::eggs::search
