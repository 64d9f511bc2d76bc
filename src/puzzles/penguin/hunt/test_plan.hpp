#pragma once

#include "kit/hunt/test_plan.hpp"

namespace unstuck::penguin {

const TestPlan& test_plan();

}  // namespace unstuck::penguin
