// The process that starts, watches and cleans up after a judged program.
//
// It is this binary, started afresh, for two reasons. Linux counts the memory of whoever forks
// into a child's peak, so the parent must be small. And it outlives a judge that is killed
// outright: the channel closes, and it ends the program.
#pragma once

#include <string_view>

namespace unstuck::native {

// main() calls supervise() when this is its only argument.
inline constexpr std::string_view supervisor_argument = "--internal-supervisor";

// Serves the protocol of protocol.hpp until the channel closes. Returns an exit status.
int supervise();

}  // namespace unstuck::native
