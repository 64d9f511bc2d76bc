#pragma once

#include "kit/picture/scene.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin::picture {

Scene illustrate(const Ice& ice, const Play& play, const SceneRequest& request);

}  // namespace unstuck::penguin::picture
