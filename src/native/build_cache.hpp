// Builds, kept in the user's cache folder by the whole content of their recipes.
#pragma once

#include "native/workspace.hpp"

namespace unstuck::native {

// As Workspace::build. An entry appears by one rename, so two judges may build the same thing at
// once. A cache that cannot be written only costs time.
std::optional<std::string> build_cached(Executable& executable, const RunnerPool::Slot& slot);

}  // namespace unstuck::native
