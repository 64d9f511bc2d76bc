#pragma once

#include <array>
#include <cstddef>

namespace unstuck::penguin {

// A walk along a shuffled tree waits for memory at every block. Taking turns between many walks,
// each of which prefetches its next block, lets those waits overlap.
// start(walk) sets up a new walk, or returns false when there is none; step(walk) returns false
// when that walk has ended.
template <class Walk, class Start, class Step>
void walk_in_lanes(Start start, Step step) {
    std::array<Walk, 32> lanes{};
    std::size_t busy = 0;
    while (busy < lanes.size() && start(lanes[busy])) ++busy;
    while (busy > 0) {
        for (std::size_t lane = 0; lane < busy; ++lane) {
            if (!step(lanes[lane]) && !start(lanes[lane])) lanes[lane] = lanes[--busy];
        }
    }
}

}  // namespace unstuck::penguin
