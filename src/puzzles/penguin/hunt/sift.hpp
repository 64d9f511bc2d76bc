#pragma once

#include "base/random.hpp"
#include "puzzles/sieve.hpp"

namespace unstuck::penguin {

void sift_small_trees(Sieve& sieve, Random& random);
void sift_large_trees(Sieve& sieve, Random& random, int effort);

}  // namespace unstuck::penguin
