// A bundle's programs as child processes, and its packs in the user's cache.
#pragma once

#include <memory>

#include "problems/toolchain.hpp"

namespace unstuck::native {

// It starts no process until something is built.
std::unique_ptr<problems::Toolchain> make_toolchain(bool sandboxed, int threads);

problems::Store& cache_store();

}  // namespace unstuck::native
