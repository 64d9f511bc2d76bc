#pragma once

#include <string>
#include <string_view>

namespace unstuck {

// Sixteen hexadecimal digits that stand for the bytes. It notices accidents, not forgery.
std::string digest_of(std::string_view bytes);

}  // namespace unstuck
