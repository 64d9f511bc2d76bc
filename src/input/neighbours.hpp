// Legal inputs near a given one, by mutation, as a fuzzer makes them.
#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "input/shape.hpp"

namespace unstuck::input {

// Each changes one value a little. Some replies are not valid.
std::vector<Reply> next_door(const Shape& shape, const Fields& fields, std::size_t most,
                             Random& random);

// One reply for each parent, a few changes away from it, and short. Some are not valid.
std::vector<Reply> mutants_of(const Shape& shape, std::span<const Fields* const> parents,
                              Random& random);

}  // namespace unstuck::input
