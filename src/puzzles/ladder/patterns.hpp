// Ways to lay rungs, from which the families and the judge's candidates are put together.
// Each returns rungs in reading order and takes any accepted size.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

struct Shape {
    int lines;
    int rows;
};

// Rungs at random, on `percent` of the places. Random filling jams at about 43.
std::vector<Rung> scattered_rungs(Shape shape, int percent, Random& random);

// A ladder that is already right, without looking it.
std::vector<Rung> identity_rungs(Shape shape, Random& random);

// A brick wall with 5% holes, between two empty thirds.
std::vector<Rung> band_rungs(Shape shape, Random& random);

// Brick walls, with an empty middle or with three empty rectangles at random.
std::vector<Rung> frame_rungs(Shape shape, Random& random);
std::vector<Rung> holed_rungs(Shape shape, Random& random);

// Already right, though pairs of neighbouring gaps hold three rungs each. Needs 3 lines and 6 rows.
std::vector<Rung> odd_gap_rungs(Shape shape, Random& random);

// Impossible, though each token alone can get home. The smallest boards have no such ladder, and
// get a nearly full one.
std::vector<Rung> hidden_rungs(Shape shape, Random& random);

void remove_at_random(std::vector<Rung>& rungs, int count, Random& random);

}  // namespace unstuck::ladder
