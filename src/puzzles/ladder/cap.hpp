#pragma once

#include "kit/rules.hpp"

namespace unstuck::ladder {

PuzzleOption cap_option();

// The most rungs that may be added, by `--max-added`. Throws Failure.
int cap_from(const Settings& settings);

}  // namespace unstuck::ladder
