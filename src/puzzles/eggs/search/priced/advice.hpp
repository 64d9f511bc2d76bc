#pragma once

#include "puzzles/eggs/search/local/guide.hpp"
#include "puzzles/eggs/search/priced/priced_bound.hpp"

namespace unstuck::eggs::search {

// Turns the losses of the last round on `branch` into a guide: a game close to the bound can only
// be made of hits that lose next to nothing, so those are the ones to try.
// It is left unfinished on a stop.
Guide advise(const Branch& branch, const PricedBound& bound, SearchControl& control);

}  // namespace unstuck::eggs::search
