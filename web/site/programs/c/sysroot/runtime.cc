// Linked into every C++ program.
#include <cxxabi.h>

#include <cstdio>
#include <cstring>
#include <iostream>
#include <locale>
#include <string>
#include <typeinfo>

#include "host.h"

namespace {

// The library's cin is thirty times slower than GCC's. This one still reads through stdin, so a
// program may mix it with scanf.
class Input final : public std::streambuf {
    int_type underflow() override { return std::ungetc(getc_unlocked(stdin), stdin); }
    int_type uflow() override { return last_ = getc_unlocked(stdin); }
    int_type pbackfail(int_type given) override {
        return std::ungetc(given == EOF ? last_ : given, stdin);
    }

    int_type last_ = EOF;
};

class Integers final : public std::num_get<char> {
    using State = std::ios::iostate;

    template <class Number>
    iter_type read(iter_type at, iter_type end, std::ios_base& stream, State& state,
                   Number& number) const {
        const bool is_plain = &stream == &std::cin && std::cin.rdbuf() == own_ &&
                              (stream.flags() & std::ios::basefield) == std::ios::dec;
        if (!is_plain || at == end || *at < '0' || *at > '9') {
            return num_get::do_get(at, end, stream, state, number);
        }
        number = 0;
        bool too_large = false;
        int letter = 0;
        while ((letter = getc_unlocked(stdin)) >= '0' && letter <= '9') {
            too_large |= __builtin_mul_overflow(number, 10, &number);
            too_large |= __builtin_add_overflow(number, letter - '0', &number);
        }
        if (too_large) number = std::numeric_limits<Number>::max();
        if (too_large) state |= std::ios::failbit;
        if (std::ungetc(letter, stdin) == EOF) state |= std::ios::eofbit;
        return at;
    }

    iter_type do_get(iter_type at, iter_type end, std::ios_base& stream, State& state,
                     long& number) const override {
        return read(at, end, stream, state, number);
    }
    iter_type do_get(iter_type at, iter_type end, std::ios_base& stream, State& state,
                     long long& number) const override {
        return read(at, end, stream, state, number);
    }

public:
    explicit Integers(const std::streambuf* own) : own_(own) {}

private:
    const std::streambuf* own_;
};

__attribute__((constructor(200))) void speed_up_cin() {
    auto* input = new Input;
    std::cin.rdbuf(input);
    std::cin.imbue(std::locale(std::locale::classic(), new Integers(input)));
}

// Enough for the standard exceptions and a program's own; the real demangler is 100 kB.
std::string readable(const char* mangled) {
    if (std::strcmp(mangled, "i") == 0) return "int";
    const bool is_standard = std::strncmp(mangled, "St", 2) == 0;
    const char* name = mangled + (is_standard ? 2 : 0);
    return (is_standard ? "std::" : "") + std::string(name + std::strspn(name, "0123456789"));
}

// In the words of GCC's library, which the judge reads.
[[noreturn]] void die_of_exception(const char* what) {
    std::fprintf(stderr, "terminate called after throwing an instance of '%s'\n",
                 readable(abi::__cxa_current_exception_type()->name()).c_str());
    if (what != nullptr) std::fprintf(stderr, "  what():  %s\n", what);
    host_abort();
}

}  // namespace

extern "C" void run_program();

extern "C" void _start() {
    try {
        run_program();
    } catch (const std::exception& error) {
        die_of_exception(error.what());
    } catch (...) {
        die_of_exception(nullptr);
    }
}
