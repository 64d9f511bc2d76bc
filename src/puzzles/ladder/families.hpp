#pragma once

#include <cstddef>
#include <vector>

#include "kit/generator.hpp"
#include "puzzles/ladder/patterns.hpp"

namespace unstuck::ladder {

const Generator& generator();

// `family` is an index into generator().families.
std::vector<Rung> random_rungs(std::size_t family, Shape shape, Random& random);

void write_rungs(Shape shape, const std::vector<Rung>& rungs, NumberWriter& out);

}  // namespace unstuck::ladder
