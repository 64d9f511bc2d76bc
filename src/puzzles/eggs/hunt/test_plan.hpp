#pragma once

#include "kit/hunt/test_plan.hpp"

namespace unstuck::eggs {

const TestPlan& test_plan();

}  // namespace unstuck::eggs
