#include "kit/digest.hpp"

// Compiled in, so that the program loads no library for it.
#define XXH_INLINE_ALL
#define XXH_NO_XXH3
#include <xxhash.h>

#include "base/format.hpp"

namespace unstuck {

std::string digest_of(std::string_view bytes) {
    return formatted("{:016x}", XXH64(bytes.data(), bytes.size(), 0));
}

}  // namespace unstuck
