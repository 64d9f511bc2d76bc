// What one failing run shows by itself.
#pragma once

#include <vector>

#include "judge/judgement.hpp"

namespace unstuck::judge {

// `file_name` is the copy of the source, as stack traces name it.
std::vector<Remark> symptoms_of(const Trial& failure, const RunLimits& limits,
                                std::string_view file_name);

}  // namespace unstuck::judge
