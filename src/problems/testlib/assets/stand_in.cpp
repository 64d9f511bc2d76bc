// The body of the stand-in testlib.h. A validator reads a list of requests, and runs its main() in
// a forked copy for each. Where there is no fork, it answers the first request alone.
#include <unistd.h>
#ifndef __wasm__
#include <sys/time.h>
#include <sys/wait.h>
#endif

#include <csignal>

#include "packing.hpp"
#include "testlib.h"
#include "walk.hpp"

namespace unstuck::input {
namespace {

Walk* walk = nullptr;  // null in a generator

void send(const Reply& reply) {
    const std::string bytes = packed_bytes(reply);
    for (std::string_view rest = bytes; !rest.empty();) {
        const ssize_t written = write(STDOUT_FILENO, rest.data(), rest.size());
        if (written <= 0) _exit(1);
        rest.remove_prefix(written);
    }
}

#ifdef __wasm__
// The asker looks at the exit status, which cannot be seen from here.
void serve(std::vector<Request>& requests) {
    walk = new Walk(std::move(requests.at(0)), [](Reply& reply) {
        send(reply);
        if (!reply.is_valid()) _exit(0);
    });
    std::atexit([] { walk->finish(Reply::Status::valid); });
}
#else
constexpr int replied = 77;  // an exit status

void begin(Request& request) {
    // With its checks off, a validator may never end.
    const itimerval patience{{}, {static_cast<time_t>(request.most_bytes / 2'000'000), 900'000}};
    setitimer(ITIMER_PROF, &patience, nullptr);
    walk = new Walk(std::move(request), [](Reply& reply) {
        send(reply);
        _exit(replied);
    });
    // Not at readEof, since checks may follow it. The status of main() is what testlib goes by.
    on_exit(
        [](int status, void*) {
            using enum Reply::Status;
            walk->finish(status == 0 || status == 42 ? valid : failed_check);
        },
        nullptr);
}

void serve(std::vector<Request>& requests) {
    for (Request& next : requests) {
        if (fork() == 0) {
            begin(next);
            return;
        }
        int status = 0;
        wait(&status);
        if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) _exit(1);
        if (!WIFEXITED(status) || WEXITSTATUS(status) != replied) send({});
    }
    _exit(0);
}
#endif

}  // namespace

long long read_integer(Site site, const char* name, long long low, long long high) {
    return walk->integer(site.line, name, low, high);
}
double read_real(Site site, const char* name, double low, double high, int decimals) {
    return walk->real(site.line, name, low, high, decimals);
}
std::string read_text(Site site, const char* name, const std::string& pattern, bool whole_line) {
    return walk->text(site.line, name, pattern, whole_line);
}
void read_separator(char letter) { walk->separator(letter); }
bool is_at_end(bool skips_blanks) { return walk->is_at_end(skips_blanks); }
void read_end() { walk->end(); }

bool matches(const std::string& pattern, const std::string& text) {
    return walk != nullptr ? fits(walk->parsed(pattern), text)
                           : fits(PatternParser(pattern).alternatives(), text);
}

void check(bool holds) {
    if (walk != nullptr) {
        walk->check(holds);
    } else if (!holds) {
        std::fputs("a check of its own failed\n", stderr);
        _exit(3);
    }
}

void note_gap(long long gap) {
    if (walk != nullptr) walk->note_gap(gap);
}

}  // namespace unstuck::input

// NOLINTBEGIN(*-identifier-naming): testlib's names
// NOLINTNEXTLINE(cert-dcl50-cpp,*-variadic-functions): as testlib has it
std::string format(const char* form, ...) {
    va_list rest;
    va_start(rest, form);
    std::string text(std::vsnprintf(nullptr, 0, form, rest), ' ');
    va_end(rest);
    va_start(rest, form);
    std::vsnprintf(text.data(), text.size() + 1, form, rest);
    va_end(rest);
    return text;
}

void registerValidation(int /*argc*/, char** /*argv*/) {
    std::string bytes;
    std::string block(1 << 16, ' ');
    for (ssize_t size = 0; (size = read(STDIN_FILENO, block.data(), block.size())) > 0;)
        bytes.append(block, 0, size);
    auto requests = unstuck::Unpacker{bytes}.taken<std::vector<unstuck::input::Request>>();
    unstuck::input::serve(requests);
}

// The dice are java.util.Random's, seeded and drawn as testlib does, so that a seed gives the same
// numbers with either header.
namespace {
constexpr unsigned long long multiplier = 0x5DEECE66D;
constexpr unsigned long long increment = 11;
constexpr unsigned long long low_48_bits = (1ULL << 48) - 1;
}  // namespace

void registerGen(int argc, char** argv, int /*version*/) { rnd.setSeed(argc, argv); }

void random_t::setSeed(long long seed) { state_ = (seed ^ multiplier) & low_48_bits; }

void random_t::setSeed(int argc, char** argv) {
    state_ = random_t().state_;
    for (int index = 1; index < argc; ++index) {
        for (const char letter : std::string_view(argv[index]))
            state_ = state_ * multiplier + letter + increment;
        state_ += multiplier / increment;
    }
    state_ &= low_48_bits;
}

long long random_t::bits(int count) {
    state_ = (state_ * multiplier + increment) & low_48_bits;
    return static_cast<long long>(state_ >> (48 - count));
}

long long random_t::below(long long bound, bool is_wide) {
    unstuck::input::check(bound > 0);
    if (!is_wide && (bound & (bound - 1)) == 0) return bound * bits(31) >> 31;
    // Draws past the last whole multiple would favour small results.
    for (const long long fair = (is_wide ? LLONG_MAX : INT_MAX) / bound * bound;;) {
        long long drawn = bits(31);
        if (is_wide) drawn = drawn << 32 ^ bits(32);
        if (drawn < fair) return drawn % bound;
    }
}

double random_t::next() {
    const long long high = bits(26);
    return std::ldexp(static_cast<double>((high << 27) + bits(27)), -53);
}

std::string random_t::next(const std::string& pattern) {
    const unstuck::input::Alternatives form = unstuck::input::PatternParser(pattern).alternatives();
    std::string text;
    for (const unstuck::input::Repeat& repeat : any(form)) {
        unstuck::input::check(repeat.most < INT_MAX);
        for (long long count = next(repeat.least, repeat.most); count > 0; --count)
            text += any(repeat.letters);
    }
    return text;
}
// NOLINTEND(*-identifier-naming)
