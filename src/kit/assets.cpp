#include "kit/assets.hpp"

#include <stdexcept>
#include <string>

namespace unstuck {

std::string_view asset(std::string_view path) {
    for (const Asset& candidate : all_assets()) {
        if (candidate.path == path) return candidate.bytes;
    }
    throw std::logic_error("no embedded file " + std::string(path));
}

}  // namespace unstuck
