#pragma once

#include "native/workspace.hpp"

namespace unstuck::native {

// The compiler's arguments that load the recipe's preamble, precompiled; none when that is not to
// be had. Making one takes longer than a plain build, so only a common one is made at first sight.
Words precompiled_preamble(const Executable& executable, const RunnerPool::Slot& slot);

}  // namespace unstuck::native
