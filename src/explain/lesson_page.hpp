#pragma once

#include <string>

#include "kit/lesson/lesson.hpp"

namespace unstuck {

// One HTML file with pictures and no script. Each mistake is an element with the mistake's id.
std::string lesson_page(const Lesson& lesson);

}  // namespace unstuck
