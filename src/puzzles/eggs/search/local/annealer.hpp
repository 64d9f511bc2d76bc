// Local search for a game that breaks a given number of eggs: simulated annealing on the faults
// of an assignment. It proves nothing; what it finds counts only once it has been played by the
// rules.
//
// Most steps start at an egg with a fault, so the last few faults among thousands of eggs still
// get attention. And an egg's fault weighs more the longer it lasts, which pushes it on to eggs
// that can mend it more easily.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "puzzles/eggs/search/local/assignment.hpp"
#include "puzzles/eggs/search/local/guide.hpp"
#include "puzzles/eggs/search/plan.hpp"

namespace unstuck::eggs::search {

// One attempt, from a fresh random assignment.
class Annealer {
public:
    // Cools over `steps_per_egg` times N steps. `guide` may be null.
    Annealer(std::span<const Egg> eggs, int goal, std::int64_t steps_per_egg,
             std::shared_ptr<const Guide> guide, std::uint64_t seed);

    // Takes a few hundred steps, and returns their cost, roughly in nanoseconds.
    std::int64_t advance();

    [[nodiscard]] int goal() const { return goal_; }
    [[nodiscard]] bool finished() const { return succeeded_ || step_ >= steps_; }
    // The assignment, repaired where it has faults.
    [[nodiscard]] Plan plan() const { return play_targets(eggs_, assignment_.targets()); }

private:
    struct Change {
        int held;
        int from;
        int to;
    };
    struct Record {
        std::int64_t fault = 0;
        std::int64_t touched_in_step = -1;
        float urgency = 1;
        int place = 0;  // in `faulty_`
    };

    void choose_doomed();
    void aim_afresh(std::span<const int> held_eggs);
    int similar_in_weight(int egg);
    int draw_target(int held);
    int draw_hitter(int target, int rival);
    int some_hitter(int target);

    void step(float temperature);
    void propose_hits();
    void swap_fates(int doomed_place, int spared_place);
    void retarget(int held, int to);
    void touch(int egg);
    bool accept(float allowance);
    void record_fault(int egg, std::int64_t fault);
    void age_faults();

    std::span<const Egg> eggs_;
    int count_;
    int goal_;
    std::int64_t steps_;
    std::shared_ptr<const Guide> guide_;
    Random random_;
    float typical_hit_;
    Assignment assignment_;
    std::vector<int> by_weight_;
    std::vector<int> weight_ranks_;
    std::vector<int> doomed_first_;
    std::vector<Record> records_;
    std::vector<int> faulty_;
    std::int64_t step_ = 0;
    std::int64_t next_ageing_ = 0;
    std::int64_t work_ = 0;
    bool succeeded_ = false;

    // The step under way.
    std::vector<Change> changes_;
    std::vector<int> touched_;
    std::vector<std::int64_t> new_faults_;
};

}  // namespace unstuck::eggs::search
