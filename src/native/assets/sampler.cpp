// Linked into a C or C++ program. It samples the stack every 10 ms of CPU time, then has addr2line
// write the samples' lines to stderr, and ends the program.
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

enum { sample_count = 100, sample_depth = 10, own_frames = 2 };
static void* samples[sample_count][sample_depth];
static int samples_taken;

static void report() {
    // An unknown address, such as 0, becomes the blank line that ends a sample.
    // NOLINTNEXTLINE(bugprone-command-processor): a fixed command
    FILE* const lines = popen("addr2line -i -e Main | sed 's/^??.*//' >&2", "w");
    for (int sample = 0; lines && sample < sample_count; ++sample) {
        for (int frame = own_frames; frame < sample_depth; ++frame) {
            // A caller's address is that of the instruction after the call.
            const char* const address = (char*)samples[sample][frame];
            if (address) fprintf(lines, "%p\n", (void*)(address - (frame > own_frames)));
        }
        fputs("0\n", lines);
    }
    _exit(lines ? pclose(lines) : 1);
}

static void take_sample(int /*signal*/) {
    backtrace(samples[samples_taken], sample_depth);
    if (++samples_taken == sample_count) report();
}

__attribute__((constructor)) static void start_sampling() {
    backtrace(samples[0], 1);  // loads the unwinder, which a signal handler must not do
    const itimerval every = {{0, 10000}, {0, 10000}};
    signal(SIGPROF, take_sample);
    setitimer(ITIMER_PROF, &every, nullptr);
}
