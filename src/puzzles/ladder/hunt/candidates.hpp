#pragma once

#include "base/random.hpp"
#include "kit/hunt/test_selector.hpp"

namespace unstuck::ladder {

void offer_small_boards(TestSelector& selector, Random& random);
void offer_large_boards(TestSelector& selector, Random& random, int effort);

}  // namespace unstuck::ladder
