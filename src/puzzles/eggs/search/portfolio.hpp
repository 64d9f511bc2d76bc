// Algorithm portfolio for trays of any size: local search raises the lower bound while the proof
// tree lowers the upper one and advises it.
//
// Each task takes turns at both, by counts of work and never by the clock, so that one task gives
// the same result on every run. No task ever waits for another.
#pragma once

#include <span>

#include "base/search_control.hpp"
#include "puzzles/eggs/search/bounds.hpp"

namespace unstuck::eggs::search {

// Returns when the bounds meet, on a stop, or when memory does not suffice for a proof and the
// local search has long failed.
void close_the_gap(std::span<const Egg> eggs, Bounds& bounds, SearchControl& control);

}  // namespace unstuck::eggs::search
