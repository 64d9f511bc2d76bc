// Algorithm portfolio with weighted fair queueing, in turns that grow as the search goes on.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "puzzles/ladder/search/engine.hpp"

namespace unstuck::ladder::search {

class Portfolio {
public:
    explicit Portfolio(Bounds& bounds) : bounds_(bounds) {}

    // The engine waits until the others have taken `delay` steps between them, or have finished.
    // Not while a task is at work.
    void add(std::unique_ptr<Engine> engine, std::int64_t delay = 0);

    // Gives turns until this call has taken `budget` steps, the search is over, or no engine is
    // free. Any number of tasks may do so at once.
    void work(std::int64_t budget);

private:
    struct Member {
        std::unique_ptr<Engine> engine;
        std::int64_t delay = 0;
        std::int64_t steps = 0;
        // The steps of each turn divided by the weight at the time. The lowest goes next.
        std::int64_t virtual_time = 0;
        bool free = true;
    };

    Member* start_turn();
    void end_turn(Member& member, std::int64_t steps, int weight, bool goes_on);

    Bounds& bounds_;
    std::mutex mutex_;
    std::vector<Member> members_;
    std::int64_t steps_ = 0;
};

}  // namespace unstuck::ladder::search
