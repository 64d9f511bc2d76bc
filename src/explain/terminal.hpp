#pragma once

#include <string>

#include "explain/terminal_drawing.hpp"
#include "kit/lesson/lesson.hpp"
#include "kit/picture/scene.hpp"

namespace unstuck {

// The drawing, the steps, the reasons and the verdict.
std::string scene_text(const Scene& scene, const Text& title, const TerminalStyle& style);

// The drawing, its legend and the verdict only.
std::string compact_scene_text(const Scene& scene, const TerminalStyle& style);

std::string lesson_text(const Lesson& lesson, bool colour);

}  // namespace unstuck
