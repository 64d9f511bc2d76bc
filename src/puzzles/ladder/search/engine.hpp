#pragma once

#include <cstdint>

#include "puzzles/ladder/search/bounds.hpp"

namespace unstuck::ladder::search {

// A search that works in turns, and writes what it finds in the bounds.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    // Works for about `budget` steps; the next call goes on from there. False when more calls
    // would achieve nothing. After `counter` has stopped, the engine must not be called again.
    virtual bool advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) = 0;
    // How much of the work it deserves at present, next to other engines.
    [[nodiscard]] virtual int weight(const Bounds& bounds) const = 0;
};

}  // namespace unstuck::ladder::search
