#pragma once

#include "base/random.hpp"
#include "puzzles/sieve.hpp"

namespace unstuck::eggs {

void sift_small_trays(Sieve& sieve, Random& random);
void sift_large_trays(Sieve& sieve, Random& random, int effort);

}  // namespace unstuck::eggs
