#pragma once

#include <cstddef>
#include <vector>

#include "kit/generator.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {

const Generator& generator();

// `family` is an index into generator().families.
std::vector<Egg> random_eggs(std::size_t family, int count, Random& random);

void write_eggs(const std::vector<Egg>& eggs, NumberWriter& out);

}  // namespace unstuck::eggs
