// The fast path of NumberReader: one line of a clean file, a word at a time.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace unstuck {

using NumberPair = std::array<int, 2>;

static_assert(std::endian::native == std::endian::little);

inline constexpr std::uint64_t each_byte = 0x0101010101010101;
inline constexpr std::ptrdiff_t longest_clean_pair =
    20;  // CR LF, eight digits, space, eight digits, CR

struct Digits {
    int count;
    int value;
};

// The up to eight digits at `text`, without a loop.
[[gnu::always_inline]] inline Digits leading_digits(const char* text) {
    std::uint64_t word = 0;
    std::memcpy(&word, text, sizeof word);
    word ^= '0' * each_byte;
    // A byte is a digit when it is now below 10. A carry can only spoil bytes after a non-digit.
    const std::uint64_t others = ((word + 0x76 * each_byte) | word) & 0x80 * each_byte;
    const int count = std::countr_zero(others) / 8;
    word <<= (64 - 8 * count) % 64;
    word = (word * (10 << 8 | 1)) >> 8 & 0x00FF00FF00FF00FF;
    word = (word * (100 << 16 | 1)) >> 16 & 0x0000FFFF0000FFFF;
    return {count, static_cast<int>((word * (10000ULL << 32 | 1)) >> 32)};
}

// Reads "\nA B" when a line ending follows. Returns where it stopped, or null for any other text.
[[gnu::always_inline]] inline const char* read_clean_pair(const char* text, NumberPair& pair) {
    if (*text == '\r') ++text;
    if (*text != '\n') return nullptr;
    const Digits first = leading_digits(++text);
    text += first.count;
    if (first.count == 0 || *text != ' ') return nullptr;
    const Digits second = leading_digits(++text);
    text += second.count;
    if (second.count == 0 || (*text != '\n' && *text != '\r')) return nullptr;
    pair = {first.value, second.value};
    return text;
}

}  // namespace unstuck
