#pragma once

namespace unstuck {

// The online judge gives a language `factor` times the puzzle's limit, plus `extra`.
struct Allowance {
    int factor = 1;
    int extra = 0;

    template <class Number>
    [[nodiscard]] Number of(Number limit) const {
        return factor * limit + extra;
    }
};

inline constexpr Allowance native_seconds{1, 0};
inline constexpr Allowance jvm_seconds{2, 1};
inline constexpr Allowance script_seconds{3, 2};

}  // namespace unstuck
