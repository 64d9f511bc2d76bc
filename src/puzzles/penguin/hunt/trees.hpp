// The raw material of the hunt: trees put together branch by branch.
#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "kit/hunt/test_plan.hpp"
#include "puzzles/penguin/families.hpp"

namespace unstuck::penguin {

struct BranchPlan {
    int length = 1;  // of the chain from the penguin, which ends in the support
    bool has_support = true;
    int behind = 0;  // blocks beyond the end of the chain
    int beside = 0;  // blocks on forks off the chain
};

// Supports are numbered in the order of their branches, the penguin comes next, and the links run
// outwards.
IceInput tree_of(const std::vector<BranchPlan>& branches, Random& random);

// The same tree with the penguin on this ordinary number.
IceInput with_penguin_at(IceInput input, int penguin);
// The same tree with random numbers, and its links in random order and direction.
IceInput scrambled(IceInput input, Random& random);

std::string ice_text(const IceInput& input);
TestCase ice_test(const IceInput& input, Text purpose = {});

}  // namespace unstuck::penguin
