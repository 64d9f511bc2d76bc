// What programs written for GCC take for granted.
#pragma once

namespace std {

template <class Number>
constexpr Number __gcd(Number a, Number b) {
    return b == 0 ? a : __gcd(b, a % b);
}

constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }

}  // namespace std

extern "C" char* gets(char* line);
