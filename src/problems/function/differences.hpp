#pragma once

#include <optional>
#include <string_view>

#include "source/remark.hpp"

namespace unstuck::functions {

// How a returned value differs from the right one, where a glance may not show it.
std::optional<Remark> difference_remark(std::string_view output, std::string_view answer,
                                        double tolerance);

}  // namespace unstuck::functions
