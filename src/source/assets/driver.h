// Goes before a C solution's own text, to see the size of what it allocates. See ../driver.hpp.
// A scalar's `kind` is i(nteger), r(eal), b(oolean) or s(tring), and `depth` counts the arrays
// around it. The input is known to be JSON of the right type, with no blanks.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The latest allocations.
static struct {
    const void* start;
    size_t bytes;
} unstuck_blocks[1 << 16];
static size_t unstuck_block_count;

static void* unstuck_noted(void* start, size_t bytes) {
    const size_t slot = unstuck_block_count++ % (1 << 16);
    unstuck_blocks[slot].start = start;
    unstuck_blocks[slot].bytes = bytes;
    return start;
}

static size_t unstuck_bytes_at(const void* start) {
    for (size_t back = 1; back <= unstuck_block_count && back <= 1 << 16; ++back) {
        const size_t slot = (unstuck_block_count - back) % (1 << 16);
        if (unstuck_blocks[slot].start == start) return unstuck_blocks[slot].bytes;
    }
    return 0;
}

static int unstuck_take_string(char** place) {
    size_t length = 0;
    char* text = malloc(1);
    getchar();
    for (int letter = getchar(); letter != '"' && letter != EOF; letter = getchar()) {
        if (letter == '\\') letter = (letter = getchar()) == 'n' ? '\n' : letter;
        if ((length & (length + 1)) == 0) text = realloc(text, 2 * length + 2);
        text[length++] = (char)letter;
    }
    text[length] = 0;
    *place = realloc(text, length + 1);
    return getchar();
}

static int unstuck_take_number(void* place, char kind, size_t bytes) {
    char word[400] = "";
    if (scanf("%399[^],\n]", word) != 1) return EOF;
    const long long whole = word[0] == 't' ? 1 : strtoll(word, 0, 10);
    if (kind != 'r') memcpy(place, &whole, bytes);  // the low bytes come first
    if (kind == 'r' && bytes == sizeof(float)) *(float*)place = strtof(word, 0);
    if (kind == 'r' && bytes == sizeof(double)) *(double*)place = strtod(word, 0);
    return getchar();
}

// Also takes the comma, bracket or line feed after the value, and returns it.
static int unstuck_take(void* place, char kind, size_t bytes, int depth, size_t* sizes) {
    if (depth == 0)
        return kind == 's' ? unstuck_take_string(place) : unstuck_take_number(place, kind, bytes);
    const size_t step = depth > 1 ? sizeof(void*) : bytes;
    size_t count = 0;
    char* items = malloc(step);
    getchar();
    for (int mark = ungetc(getchar(), stdin) == ']' ? getchar() : ','; mark == ','; ++count) {
        if ((count & (count + 1)) == 0) items = realloc(items, (2 * count + 1) * step);
        mark = unstuck_take(items + count * step, kind, bytes, depth - 1, sizes + 1);
    }
    *(void**)place = unstuck_noted(count > 0 ? realloc(items, count * step) : items, count * step);
    *sizes = count;
    return getchar();
}

static void unstuck_put_string(const unsigned char* text) {
    putchar('"');
    for (; *text; ++text) {
        if (*text == '"' || *text == '\\') putchar('\\');
        *text < ' ' ? printf("\\u%04x", *text) : putchar(*text);
    }
    putchar('"');
}

static void unstuck_put(const void* place, char kind, size_t bytes, int depth, const long* sizes) {
    if ((depth > 0 || kind == 's') && !*(char* const*)place) {
        fputs(depth > 0 ? "[]" : "null", stdout);
    } else if (depth > 0) {
        const char* items = *(char* const*)place;
        const size_t step = depth > 1 ? sizeof(void*) : bytes;
        const size_t count = *sizes < 0 ? unstuck_bytes_at(items) / step : (size_t)*sizes;
        putchar('[');
        for (size_t at = 0; at < count; ++at) {
            if (at > 0) putchar(',');
            unstuck_put(items + at * step, kind, bytes, depth - 1, sizes + 1);
        }
        putchar(']');
    } else if (kind == 's') {
        unstuck_put_string(*(unsigned char* const*)place);
    } else if (kind == 'b') {
        fputs(*(const bool*)place ? "true" : "false", stdout);
    } else if (kind == 'r') {
        printf("%.17g", bytes == sizeof(float) ? *(const float*)place : *(const double*)place);
    } else {
        printf("%lld", bytes == sizeof(int) ? *(const int*)place : *(const long long*)place);
    }
}

static void unstuck_answer(const void* place, char kind, size_t bytes, int depth) {
    long sizes[2];
    if (scanf("[%ld,%ld]", sizes, sizes + 1) != 2) sizes[0] = sizes[1] = -1;
    fputs("\n@unstuck-answer ", stdout);
    unstuck_put(place, kind, bytes, depth, sizes);
    putchar('\n');
}

static void* unstuck_malloc(size_t bytes) { return unstuck_noted(malloc(bytes), bytes); }

static void* unstuck_calloc(size_t count, size_t bytes) {
    return unstuck_noted(calloc(count, bytes), count * bytes);
}

static void* unstuck_realloc(void* start, size_t bytes) {
    return unstuck_noted(realloc(start, bytes), bytes);
}

#define malloc unstuck_malloc
#define calloc unstuck_calloc
#define realloc unstuck_realloc
