// Linked into a checked build, in place of the sanitizer's own library. It uses that library's
// words, which src/judge/diagnosis/sanitizers.cpp reads.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

struct Place {
    const char* file;
    unsigned line;
    unsigned column;
};

// Once for each place.
static void report(struct Place* place, const char* fault) {
    if (place->column == ~0U) return;
    fprintf(stderr, "%s:%u:%u: runtime error: %s\n", place->file, place->line, place->column,
            fault);
    place->column = ~0U;
}

#define OVERFLOW(operation)                                                                  \
    void __ubsan_handle_##operation##_overflow(struct Place* place, long left, long right) { \
        report(place, "signed integer overflow");                                            \
    }
OVERFLOW(add)
OVERFLOW(sub)
OVERFLOW(mul)

void __ubsan_handle_negate_overflow(struct Place* place, long value) {
    report(place, "signed integer overflow");
}

void __ubsan_handle_divrem_overflow(struct Place* place, long left, long right) {
    report(place, "division by zero");
}

void __ubsan_handle_out_of_bounds(struct Place* place, long index) {
    report(place, "index out of bounds for type");
}

void __ubsan_handle_type_mismatch_v1(struct Place* place, long pointer) {
    report(place, "null pointer (AddressSanitizer: SEGV)");
    abort();
}

void __ubsan_handle_missing_return(struct Place* place) {
    report(place, "execution reached the end of a value-returning function");
    abort();
}

// See include/__assertion_handler.
void __unstuck_check_failed(const char* message) {
    fputs(strstr(message, "empty") ? "Assertion '!empty()' failed\n"
                                   : "Assertion '__n < this->size()' failed\n",
          stderr);
    host_trace(0);
    abort();
}

// The stack is gone by the time that an exception turns out to be uncaught.
__attribute__((weak)) void __real___cxa_throw(void* object, void* type, void* destructor);

void __wrap___cxa_throw(void* object, void* type, void* destructor) {
    host_trace(1);
    __real___cxa_throw(object, type, destructor);
}

// A watched build calls this in every block.
void __sanitizer_cov_trace_pc(void) {
    static unsigned blocks;
    if (++blocks % 16381 == 0) host_sample();  // a prime, so as not to keep step with a loop
}
