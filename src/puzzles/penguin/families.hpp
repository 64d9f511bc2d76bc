#pragma once

#include <cstddef>
#include <vector>

#include "kit/generator.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin {

// An input as it is written: unlike Ice, it keeps the order and direction of its links.
struct IceInput {
    int supports = 0;
    int penguin = 0;
    std::vector<Link> links{};
};

const Generator& generator();

// `family` is an index into generator().families. Numbers, order and directions are shuffled.
IceInput random_ice(std::size_t family, int blocks, Random& random);

void write_ice(const IceInput& input, NumberWriter& out);

}  // namespace unstuck::penguin
