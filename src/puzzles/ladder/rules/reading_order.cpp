// A most-significant-digit radix sort that permutes in place. Each pass writes to a few hundred
// places that only move forward, so a shuffled file of 10^8 rungs costs no cache miss a rung and no
// second array.
#include "puzzles/ladder/rules/reading_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace unstuck::ladder {
namespace {

constexpr int digit_bits = 8;
constexpr int digit_values = 1 << digit_bits;

std::uint64_t place_number(Rung rung, int lines) {
    return static_cast<std::uint64_t>(rung.row) * lines + rung.line;
}

// The rungs agree in all but the lowest `bits` bits of their place numbers.
void sort_low_bits(std::span<Rung> rungs, int lines, int bits) {
    constexpr std::size_t short_run = 48;
    if (bits == 0) return;
    if (rungs.size() <= short_run) {
        std::ranges::sort(rungs, {}, [lines](Rung rung) { return place_number(rung, lines); });
        return;
    }
    const int shift = std::max(0, bits - digit_bits);
    const auto digit_of = [&](Rung rung) {
        return (place_number(rung, lines) >> shift) % digit_values;
    };

    std::array<std::size_t, digit_values> next{};
    std::array<std::size_t, digit_values> end{};
    for (const Rung rung : rungs) ++end[digit_of(rung)];
    for (int digit = 1; digit < digit_values; ++digit) {
        next[digit] = end[digit - 1];
        end[digit] += end[digit - 1];
    }
    // Every swap puts one rung in its bucket for good. Sweeping, rather than following each
    // displaced rung, keeps the swaps independent of each other.
    for (bool unfinished = true; unfinished;) {
        unfinished = false;
        for (int digit = 0; digit < digit_values; ++digit) {
            for (std::size_t at = next[digit]; at < end[digit]; ++at) {
                const std::size_t home = next[digit_of(rungs[at])]++;
                __builtin_prefetch(&rungs[std::min(home + 16, rungs.size() - 1)]);
                std::swap(rungs[at], rungs[home]);
            }
            unfinished = unfinished || next[digit] < end[digit];
        }
    }
    std::size_t start = 0;
    for (const std::size_t stop : end) {
        if (stop - start > 1) sort_low_bits(rungs.subspan(start, stop - start), lines, shift);
        start = stop;
    }
}

}  // namespace

void sort_into_reading_order(std::span<Rung> rungs, int lines, int rows) {
    if (std::ranges::is_sorted(rungs, {},
                               [lines](Rung rung) { return place_number(rung, lines); })) {
        return;
    }
    sort_low_bits(rungs, lines, std::bit_width(place_number({rows - 1, lines - 1}, lines)));
}

}  // namespace unstuck::ladder
