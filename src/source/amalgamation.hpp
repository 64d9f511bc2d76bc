// Many edited copies of a C++ program as one program, which runs the copy whose number is its
// argument. The compiler then starts, and reads the headers, once for all of them.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace unstuck {

// The compiler's complaints; nothing when it succeeds.
using Compile = std::function<std::optional<std::string>(const std::string& code)>;

// Compiles again without the copies that are complained of, and returns those in the last build.
// Nothing when the errors are no single copy's, as for a program that cannot live in a namespace.
std::optional<std::vector<std::size_t>> build_amalgamation(std::span<const std::string> texts,
                                                           const Compile& compile);

}  // namespace unstuck
