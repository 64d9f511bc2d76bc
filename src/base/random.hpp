#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace unstuck {

// SplitMix64. The standard distributions differ between libraries; this gives the same numbers
// for a seed everywhere. Draw once a statement: the order of a call's arguments is unspecified.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) { state_ = next(); }

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    // 0 to count - 1, for count >= 1.
    int below(int count) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }
    // Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool percent(int chance) { return below(100) < chance; }
    // From 0 up to but not including 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <class Range>
    const auto& pick(const Range& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Range>
    void shuffle(Range& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace unstuck
