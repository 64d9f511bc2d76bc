#pragma once

#include "puzzles/examiner.hpp"

namespace unstuck::ladder {

const Examiner& examiner();

}  // namespace unstuck::ladder
