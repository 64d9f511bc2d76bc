#pragma once

#include "puzzles/examiner.hpp"

namespace unstuck::eggs {

const Examiner& examiner();

}  // namespace unstuck::eggs
