#pragma once

#include "unstuck/eggs.hpp"

namespace unstuck::eggs::picture {

// The simplest true reason why no play breaks more than `answer` eggs.
Text why_no_more(const Tray& tray, int answer);

}  // namespace unstuck::eggs::picture
