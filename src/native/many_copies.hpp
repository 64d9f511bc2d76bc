// Builds many edited copies of a program with one run of the compiler, which spends most of its
// time starting and reading headers.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "native/workspace.hpp"
#include "source/source.hpp"

namespace unstuck::native {

// One result for each recipe; nothing for a copy that does not compile. `original` is built.
std::vector<std::optional<Executable>> build_copies(std::span<const Recipe> recipes, Syntax syntax,
                                                    const Executable& original,
                                                    const Workspace& workspace,
                                                    const RunnerPool::Slot& slot);

}  // namespace unstuck::native
