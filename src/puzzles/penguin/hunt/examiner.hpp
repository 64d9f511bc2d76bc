#pragma once

#include "puzzles/examiner.hpp"

namespace unstuck::penguin {

const Examiner& examiner();

}  // namespace unstuck::penguin
