// What `estimate` needs to know about a puzzle's plain search.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "base/magnitude.hpp"
#include "unstuck/text.hpp"

namespace unstuck {

// A cursor in a tree of recursive calls. It starts at the first call.
class CallTree {
public:
    virtual ~CallTree() = default;
    // Does the current call's own work, and returns how many calls it makes.
    virtual int expand() = 0;
    virtual void descend(int child) = 0;
    virtual void ascend() = 0;
    // Drops what earlier calls have learnt, such as the best score: a random probe has no earlier
    // calls.
    virtual void forget() {}
};

// The search with one more pruning rule than the stage before it.
struct PruningStage {
    Text rule;
    // Null when `calls` has the number by a formula.
    std::function<std::unique_ptr<CallTree>()> tree{};
    Magnitude calls{};
    // A probe or the formula misses the early stops, and so counts too many.
    bool stops_early = false;
};

struct SearchSize {
    Text formula;
    Magnitude worst_case;
    // The last is the plain method.
    std::vector<PruningStage> stages;
    // Sound rules that the plain method lacks, each on top of all before it.
    std::vector<PruningStage> stronger{};
    int operations_per_call;
    Text work_in_call;
    // The most that expand() and descend() cost, to ration the probes.
    double steps_per_probed_call;
};

}  // namespace unstuck
