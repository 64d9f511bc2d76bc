#pragma once

#include <string>

#include "source/source.hpp"

namespace unstuck {

// `long` has 64 bits on an online judge and 32 in WebAssembly. So this makes `long long` of it, in
// types, in the suffixes of numbers and in formats. Every line keeps its number.
std::string with_wide_long(const std::string& text, Syntax syntax);

}  // namespace unstuck
