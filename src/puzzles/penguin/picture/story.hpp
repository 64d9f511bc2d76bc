#pragma once

#include "puzzles/scene.hpp"

namespace unstuck::penguin::picture {

const Illustrator& illustrator();

}  // namespace unstuck::penguin::picture
