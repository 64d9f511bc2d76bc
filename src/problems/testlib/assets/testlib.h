// A stand-in for the part of testlib.h that validators and generators use. It compiles in a fraction
// of the time, and needs no exceptions. A validator that is compiled against it checks, repairs and
// makes inputs on request; see protocol.hpp. The names are testlib's.
// NOLINTBEGIN(*-identifier-naming, *-macro-parentheses, *-explicit-*, *-deprecated-headers)
#ifndef UNSTUCK_TESTLIB_H  // not a pragma: a precompiled copy may have come first
#define UNSTUCK_TESTLIB_H

// Programs count on the real header for these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace unstuck::input {

struct Site {
    int line;
    Site(int caller = __builtin_LINE()) : line(caller) {}
};

long long read_integer(Site site, const char* name, long long low, long long high);
double read_real(Site site, const char* name, double low, double high, int decimals);
std::string read_text(Site site, const char* name, const std::string& pattern, bool whole_line);
void read_separator(char letter);
bool is_at_end(bool skips_blanks);
void read_end();
bool matches(const std::string& pattern, const std::string& text);
void check(bool holds);
void note_gap(long long gap);

// `Capture() <= a == b` binds as `(Capture() <= a) == b`, and so sees both sides of a comparison.
template <class Left>
struct Captured {
    const Left& left;

    template <class Right>
    [[nodiscard]] bool noted(bool holds, const Right& right, int margin) const {
        if constexpr (std::is_integral_v<Left> && std::is_integral_v<Right>) {
            using Wrapping = unsigned long long;
            if (!holds) note_gap(static_cast<long long>(Wrapping(right) - Wrapping(left) + margin));
        }
        return holds;
    }
    explicit operator bool() const { return static_cast<bool>(left); }
    template <class Right>
    bool operator==(const Right& right) const {
        return noted(left == right, right, 0);
    }
    template <class Right>
    bool operator!=(const Right& right) const {
        return noted(left != right, right, 1);
    }
    template <class Right>
    bool operator<(const Right& right) const {
        return noted(left < right, right, -1);
    }
    template <class Right>
    bool operator<=(const Right& right) const {
        return noted(left <= right, right, 0);
    }
    template <class Right>
    bool operator>(const Right& right) const {
        return noted(left > right, right, 1);
    }
    template <class Right>
    bool operator>=(const Right& right) const {
        return noted(left >= right, right, 0);
    }
    template <class Right>
    auto operator&(const Right& right) const {
        return left & right;
    }
    template <class Right>
    auto operator|(const Right& right) const {
        return left | right;
    }
    template <class Right>
    auto operator^(const Right& right) const {
        return left ^ right;
    }
};

struct Capture {
    template <class Left>
    Captured<Left> operator<=(const Left& left) const {
        return {left};
    }
};

}  // namespace unstuck::input

struct pattern {
    std::string source;
    explicit pattern(std::string text) : source(std::move(text)) {}
    [[nodiscard]] bool matches(const std::string& text) const {
        return unstuck::input::matches(source, text);
    }
};

struct InStream {
    using Site = unstuck::input::Site;
    struct Name {
        const char* text;
        Name(const char* name) : text(name) {}
        Name(const std::string& name) : text(name.c_str()) {}
    };
    struct Pattern {
        std::string source;
        Pattern(const char* text = "") : source(text) {}
        Pattern(std::string text) : source(std::move(text)) {}
        Pattern(const pattern& compiled) : source(compiled.source) {}
    };

    static long long readLong(long long low = -LLONG_MAX, long long high = LLONG_MAX, Name name = "",
                              Site site = {}) {
        return read_integer(site, name.text, low, high);
    }
    static int readInt(int low = INT_MIN, int high = INT_MAX, Name name = "", Site site = {}) {
        return static_cast<int>(read_integer(site, name.text, low, high));
    }
    static std::vector<long long> readLongs(int count, long long low = -LLONG_MAX,
                                            long long high = LLONG_MAX, Name name = "", int = 1,
                                            Site site = {}) {
        return several<long long>(count, [&] { return read_integer(site, name.text, low, high); });
    }
    static std::vector<int> readInts(int count, int low = INT_MIN, int high = INT_MAX, Name name = "",
                                     int = 1, Site site = {}) {
        return several<int>(count, [&] { return readInt(low, high, name, site); });
    }
    static double readDouble(double low = -1e9, double high = 1e9, Name name = "", Site site = {}) {
        return read_real(site, name.text, low, high, 0);
    }
    static double readStrictDouble(double low, double high, int decimals, int, Name name = "",
                                   Site site = {}) {
        return read_real(site, name.text, low, high, decimals);
    }
    static std::string readToken(const Pattern& form = {}, Name name = "", Site site = {}) {
        return read_text(site, name.text, form.source, false);
    }
    static std::string readWord(const Pattern& form = {}, Name name = "", Site site = {}) {
        return readToken(form, name, site);
    }
    static std::vector<std::string> readTokens(int count, const Pattern& form = {}, Name name = "",
                                               int = 1, Site site = {}) {
        return several<std::string>(count, [&] { return readToken(form, name, site); });
    }
    static std::string readLine(const Pattern& form = {}, Name name = "", Site site = {}) {
        return read_text(site, name.text, form.source, true);
    }
    static std::string readString(const Pattern& form = {}, Name name = "", Site site = {}) {
        return readLine(form, name, site);
    }
    static char readChar(char letter) {
        unstuck::input::read_separator(letter);
        return letter;
    }
    static char readSpace() { return readChar(' '); }
    static void readEoln() { readChar('\n'); }
    static void readEof() { unstuck::input::read_end(); }
    static bool eof() { return unstuck::input::is_at_end(false); }
    static bool seekEof() { return unstuck::input::is_at_end(true); }

    template <class Value, class Read>
    static std::vector<Value> several(int count, Read read) {
        std::vector<Value> values;
        for (int index = 0; index < count; ++index) {
            if (index > 0) readSpace();
            values.push_back(read());
        }
        return values;
    }
};

inline InStream inf;

void registerValidation(int argc = 0, char** argv = nullptr);
inline void setTestCase(int /*number*/) {}
inline void unsetTestCase() {}
std::string format(const char* form, ...);

template <class Value>
std::string toString(const Value& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

#define vtos toString
#define ensuref(condition, ...) \
    unstuck::input::check(static_cast<bool>(unstuck::input::Capture() <= condition))
#define ensure(condition) ensuref(condition, "")
#define quitf(...) unstuck::input::check(false)

#include "testlib_random.h"

#endif
// NOLINTEND(*-identifier-naming, *-macro-parentheses, *-explicit-*, *-deprecated-headers)
