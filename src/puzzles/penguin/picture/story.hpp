#pragma once

#include "kit/picture/scene.hpp"

namespace unstuck::penguin::picture {

const Illustrator& illustrator();

}  // namespace unstuck::penguin::picture
