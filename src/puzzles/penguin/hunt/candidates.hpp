#pragma once

#include "base/random.hpp"
#include "kit/hunt/test_selector.hpp"

namespace unstuck::penguin {

void offer_small_trees(TestSelector& selector, Random& random);
void offer_large_trees(TestSelector& selector, Random& random, int effort);

}  // namespace unstuck::penguin
