#pragma once

#include <cstdio>
#include <cstdlib>

// An input validator exits with 42 for a valid input, and with anything else otherwise.
inline void require(bool condition, const char* fault) {
    if (condition) return;
    std::fprintf(stderr, "invalid input: %s\n", fault);
    std::exit(43);
}

// Plain digits without a leading zero, followed by exactly the character `after`.
inline int read_number(int low, int high, char after) {
    long long value = 0;
    int digits = 0;
    int character = std::getchar();
    for (; character >= '0' && character <= '9'; character = std::getchar()) {
        require(digits == 0 || value != 0, "a leading zero");
        value = value * 10 + (character - '0');
        require(value <= high, "a number is too large");
        ++digits;
    }
    require(digits > 0, "a number is missing");
    require(value >= low, "a number is too small");
    require(character == after, "a number is followed by the wrong character");
    return static_cast<int>(value);
}

inline int accept_at_end() {
    require(std::getchar() == EOF, "text after the last line");
    return 42;
}
