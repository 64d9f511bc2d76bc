#pragma once

#include <cstddef>

namespace unstuck::eggs::search {

// How the memory limit is shared out. The local search is left out: it needs only O(N).
struct MemoryPlan {
    int provers = 0;  // how many tasks may work on the proof; 0 if not even one fits
    int most_cells = 0;
    std::size_t waiting_bytes = 0;
};

MemoryPlan plan_memory(int eggs, int threads, std::size_t limit_bytes);

}  // namespace unstuck::eggs::search
