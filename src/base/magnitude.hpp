#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace unstuck {

// A number that is not negative and may be far past a double, such as 4999^5000.
class Magnitude {
public:
    Magnitude() = default;
    explicit Magnitude(double value) : log10_(std::log10(value)) {}

    [[nodiscard]] double log10() const { return log10_; }
    // Infinite when too large.
    [[nodiscard]] double value() const { return std::pow(10.0, log10_); }
    [[nodiscard]] Magnitude power(int exponent) const { return from_log10(log10_ * exponent); }

    friend Magnitude operator*(Magnitude left, Magnitude right) {
        return from_log10(left.log10_ + right.log10_);
    }
    friend Magnitude operator/(Magnitude left, Magnitude right) {
        return from_log10(left.log10_ - right.log10_);
    }
    friend Magnitude operator+(Magnitude left, Magnitude right) {
        const auto [low, high] = std::minmax(left.log10_, right.log10_);
        return from_log10(std::isinf(low) ? high
                                          : high + std::log10(1 + std::pow(10.0, low - high)));
    }
    friend bool operator<(Magnitude left, Magnitude right) { return left.log10_ < right.log10_; }

private:
    static Magnitude from_log10(double log10) {
        Magnitude magnitude;
        magnitude.log10_ = log10;
        return magnitude;
    }

    double log10_ = -std::numeric_limits<double>::infinity();
};

}  // namespace unstuck
