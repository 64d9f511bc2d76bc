#pragma once

#include "input/assets/walk.hpp"
#include "input/shape.hpp"

namespace unstuck::input {

// A walker that runs in this process. `form` reads one input from the Walk, as a validator would.
// It must end by itself even in a probe, where failed checks are passed over.
Walker walker_of(std::function<void(Walk&)> form);

}  // namespace unstuck::input
