#pragma once

#include <string>
#include <string_view>

#include "source/source.hpp"

namespace unstuck {

// A unified diff that turns the file as saved into `edited`, and keeps its encoding and line
// endings.
std::string patch_for(const Source& source, std::string_view edited);

// The lines taken out and put in, each after its - or +.
std::string changed_lines(std::string_view before, std::string_view after);

}  // namespace unstuck
