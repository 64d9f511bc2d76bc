// A target for each egg and a set of doomed eggs, which need not make a legal game.
//
// Each egg has a fault, in durability: what it has left although it is doomed, what it lacks to be
// whole for its last collision, and what it has left at a turn that it passes. The faults depend
// only on the egg's own collisions, so a change to a few targets touches a few eggs. An assignment
// without faults is a game that breaks all the doomed eggs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "unstuck/eggs.hpp"

namespace unstuck::eggs::search {

class Assignment {
public:
    // At first every egg passes and none is doomed. Any fault costs `flat_fault` besides its size.
    Assignment(std::span<const Egg> eggs, int flat_fault);

    // The target of an egg that passes: a stand-in that weighs nothing and has no faults.
    [[nodiscard]] int nobody() const { return nobody_; }
    [[nodiscard]] int target(int held) const { return eggs_[held].target; }
    [[nodiscard]] std::span<const int> hitters(int egg) const { return hitters_[egg]; }
    [[nodiscard]] std::vector<int> targets() const;

    void set_doomed(int egg, bool doomed) {
        doomed_count_ += (doomed ? 1 : 0) - (eggs_[egg].doomed ? 1 : 0);
        eggs_[egg].doomed = doomed;
    }

    // A target changes in two steps, since the first is enough to turn most changes down.
    // This one updates what `shortfall` needs...
    void shift_damage(int held, int from, int to) {
        eggs_[held].left += eggs_[from].weight - eggs_[to].weight;
        eggs_[from].left += eggs_[held].weight;
        eggs_[to].left -= eggs_[held].weight;
    }
    // ...and this one the rest.
    void relink(int held, int to);

    // The part of the fault that comes from being doomed and unbroken. O(1).
    [[nodiscard]] std::int64_t shortfall(int egg) const {
        const State& state = eggs_[egg];
        return (state.left + flat_fault_) * static_cast<int>(state.doomed & (state.left > 0));
    }
    // Linear in the egg's hitters.
    [[nodiscard]] std::int64_t fault(int egg) const;

private:
    struct State {
        std::int64_t left;  // durability after all of its collisions
        int weight;
        int target;
        int place = 0;  // among the hitters of its target
        bool doomed = false;
    };

    int nobody_;
    int flat_fault_;
    int doomed_count_ = 0;
    std::vector<State> eggs_;
    std::vector<std::vector<int>> hitters_;
};

}  // namespace unstuck::eggs::search
