#pragma once

#include "base/random.hpp"
#include "puzzles/sieve.hpp"

namespace unstuck::ladder {

void sift_small_boards(Sieve& sieve, Random& random);
void sift_large_boards(Sieve& sieve, Random& random, int effort);

}  // namespace unstuck::ladder
