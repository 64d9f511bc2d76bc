#pragma once

#include "kit/picture/scene.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs::picture {

Scene illustrate(const Tray& tray, const Play& play, const SceneRequest& request);

}  // namespace unstuck::eggs::picture
