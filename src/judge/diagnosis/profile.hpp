// Where a program's time goes, by sampling its stack.
#pragma once

#include <vector>

#include "judge/program.hpp"

namespace unstuck::judge {

// The busiest lines, and any known trap on them; or that the recursion runs away.
std::vector<Remark> profile_remarks(Program& program, std::string_view input);

}  // namespace unstuck::judge
