#pragma once

#include "kit/hunt/test_plan.hpp"

namespace unstuck::ladder {

const TestPlan& test_plan();

}  // namespace unstuck::ladder
