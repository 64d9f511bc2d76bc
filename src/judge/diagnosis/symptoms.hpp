// What one failing run shows by itself.
#pragma once

#include <vector>

#include "judge/trial.hpp"

namespace unstuck::judge {

std::vector<Remark> symptoms_of(const Trial& failure, const Program& program);

}  // namespace unstuck::judge
