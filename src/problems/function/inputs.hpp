// Short inputs for a function, in numbers that only batches of runs can afford. Its examples are
// all the tests that it has, so these must also do the work of a generator.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "input/shape.hpp"
#include "problems/function/value.hpp"

namespace unstuck::functions {

// A few items and small values; also the examples, slightly changed.
std::vector<std::string> tiny_inputs(const input::Shape& shape, std::uint64_t seed);

// The examples with items dropped, repeated or exchanged, and with `words` worked into their
// strings. This reaches what letters drawn one by one never spell.
std::vector<std::string> recombined_inputs(const input::Shape& shape, std::uint64_t seed,
                                           const std::vector<Arguments>& examples,
                                           const std::vector<std::string>& words);

// Up to some dozens of items, values of every magnitude, and those next to `landmarks`.
std::vector<std::string> varied_inputs(const input::Shape& shape, std::uint64_t seed,
                                       const std::vector<std::int64_t>& landmarks);

}  // namespace unstuck::functions
