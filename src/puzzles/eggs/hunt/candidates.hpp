#pragma once

#include "base/random.hpp"
#include "kit/hunt/test_selector.hpp"

namespace unstuck::eggs {

void offer_small_trays(TestSelector& selector, Random& random);
void offer_large_trays(TestSelector& selector, Random& random, int effort);

}  // namespace unstuck::eggs
