// Clang calls a main() without parameters __main_void, so this is linked only for the other kind.
#include <string.h>

#include "host.h"

int __main_argc_argv(int count, char** words);

int __main_void(void) {
    static const char path[] = "/proc/cmdline";
    static char text[4096];
    static char* words[64];
    const size_t length = host_read(host_find(path, sizeof path - 1), 0, text, sizeof text - 1);
    int count = 0;
    for (char* word = text; word < text + length && count < 63; word += strlen(word) + 1)
        words[count++] = word;
    return __main_argc_argv(count, words);
}
