// Right programs agree on legal inputs, and on no others. So where a statement has conditions that
// we could not read, a program that passes the examples and yet fails much of what we made up says
// more against our inputs than against itself.
#pragma once

#include "judge/hunt.hpp"

namespace unstuck::judge {

// In that case the made-up tests leave `result`, and a caveat tells of the failure.
void decline_unsure_failure(HuntResult& result, Program& program, TestSuite& suite);

}  // namespace unstuck::judge
