// How a Runner talks to its supervisor process. One packet carries an Invocation and one packet
// back a Reply; a packet of one byte abandons the run. The streams are shared memory files.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "native/invocation.hpp"

namespace unstuck::native {

// The descriptors that a supervisor starts with.
inline constexpr int channel_descriptor = 3;
inline constexpr int input_descriptor = 4;
inline constexpr int output_descriptor = 5;
inline constexpr int errors_descriptor = 6;

inline constexpr std::size_t most_packet_bytes = std::size_t{128} << 10;

struct Reply : judge::Measurement {
    int start_error = 0;  // errno, when the executable could not be started
};

std::string packed(const Invocation& invocation);
Invocation unpacked(std::string_view packet);

// Replaces the whole of a shared memory file, and rewinds it.
void refill(int descriptor, std::string_view bytes);
std::string contents_of(int descriptor, std::int64_t most_bytes = judge::most_output_bytes);

// The null-terminated array that exec wants. It points into `strings`.
std::vector<char*> pointers_to(const std::vector<std::string>& strings);

}  // namespace unstuck::native
