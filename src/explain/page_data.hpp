#pragma once

#include <string>

#include "kit/picture/scene.hpp"

namespace unstuck {

// Every frame of a scene as the JSON that web/page.js describes, safe inside a <script> element.
std::string page_data(const Scene& scene, Language language);

}  // namespace unstuck
