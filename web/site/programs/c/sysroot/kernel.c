// As much of Linux as solutions use, under Emscripten's C library: streams, files to read, a clock.
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <wasi/api.h>

#include "host.h"

#define LACK(feature) host_lack(feature, sizeof(feature) - 1)

enum Kind { closed, readable, writable };

// `source` is a file's number or a stream's.
static struct Descriptor {
    enum Kind kind;
    int source;
    size_t offset;
} descriptors[64] = {{readable, 0}, {writable, 1}, {writable, 2}};

static const int descriptor_count = sizeof descriptors / sizeof *descriptors;

static struct Descriptor* open_as(int number, enum Kind kind) {
    const int is_valid = number >= 0 && number < descriptor_count;
    return is_valid && descriptors[number].kind == kind ? &descriptors[number] : NULL;
}

static int find(const char* path) { return host_find(path, strlen(path)); }

int __syscall_openat(int folder, intptr_t name, int flags, ...) {
    const char* path = (const char*)name;
    struct Descriptor opened = {writable, strcmp(path, "/dev/stdout") == 0 ? 1 : 2};
    if ((flags & O_ACCMODE) == O_RDONLY) opened = (struct Descriptor){readable, find(path)};
    if (opened.kind == writable && strncmp(path, "/dev/", 5) != 0) LACK("writing files");
    if (opened.source < 0) return -ENOENT;
    for (int number = 0; number < descriptor_count; ++number) {
        if (!open_as(number, closed)) continue;
        descriptors[number] = opened;
        return number;
    }
    return -EMFILE;
}

int __syscall_dup3(int from, int to, int flags) {
    if (from < 0 || to < 0 || from >= descriptor_count || to >= descriptor_count) return -EBADF;
    descriptors[to] = descriptors[from];
    return to;
}

int __syscall_fstat64(int number, intptr_t into) {
    const struct Descriptor* file = open_as(number, readable);
    *(struct stat*)into = (struct stat){.st_mode = file ? S_IFREG | 0444 : S_IFIFO,
                                        .st_size = file ? host_size(file->source) : 0};
    return 0;
}

int _mmap_js(size_t length, int protection, int flags, int number, off_t offset, int* is_allocated,
             void** address) {
    const struct Descriptor* file = open_as(number, readable);
    if (!file) return -EBADF;
    // Quick readers count on the zeros that fill the last page.
    if (!(*address = calloc(length + 4096, 1))) return -ENOMEM;
    *is_allocated = 1;
    host_read(file->source, offset, *address, length);
    return 0;
}

__wasi_errno_t __wasi_fd_read(__wasi_fd_t number, const __wasi_iovec_t* parts, size_t count,
                              __wasi_size_t* total) {
    struct Descriptor* file = open_as(number, readable);
    if (!file) return EBADF;
    const size_t start = file->offset;
    for (; count > 0; --count, ++parts)
        file->offset += (size_t)host_read(file->source, file->offset, parts->buf, parts->buf_len);
    *total = file->offset - start;
    return 0;
}

__wasi_errno_t __wasi_fd_write(__wasi_fd_t number, const __wasi_ciovec_t* parts, size_t count,
                               __wasi_size_t* total) {
    const struct Descriptor* stream = open_as(number, writable);
    if (!stream) return EBADF;
    for (*total = 0; count > 0; --count, *total += parts++->buf_len) {
        if (parts->buf_len > 0) host_write(stream->source, parts->buf, parts->buf_len);
    }
    return 0;
}

__wasi_errno_t __wasi_fd_seek(__wasi_fd_t number, __wasi_filedelta_t offset, __wasi_whence_t whence,
                              __wasi_filesize_t* place) {
    struct Descriptor* file = open_as(number, readable);
    if (!file) return ESPIPE;
    if (whence == __WASI_WHENCE_CUR) offset += file->offset;
    if (whence == __WASI_WHENCE_END) offset += (size_t)host_size(file->source);
    if (offset < 0) return EINVAL;
    *place = file->offset = offset;
    return 0;
}

__wasi_errno_t __wasi_fd_close(__wasi_fd_t number) {
    if (number >= descriptor_count) return EBADF;
    descriptors[number].kind = closed;
    return 0;
}

// No descriptor is a terminal.
__wasi_errno_t __wasi_fd_fdstat_get(__wasi_fd_t number, __wasi_fdstat_t* status) {
    *status = (__wasi_fdstat_t){.fs_filetype = __WASI_FILETYPE_REGULAR_FILE};
    return 0;
}

__wasi_errno_t __wasi_environ_sizes_get(__wasi_size_t* count, __wasi_size_t* bytes) {
    return *count = *bytes = 0;
}

__wasi_errno_t __wasi_environ_get(uint8_t** variables, uint8_t* text) { return 0; }

__wasi_errno_t __wasi_clock_time_get(__wasi_clockid_t clock, __wasi_timestamp_t precision,
                                     __wasi_timestamp_t* nanoseconds) {
    *nanoseconds = 1e6 * host_milliseconds(clock == __WASI_CLOCKID_REALTIME);
    return 0;
}

__wasi_errno_t __wasi_random_get(uint8_t* into, __wasi_size_t length) {
    static uint64_t state;
    state += 1000 * host_milliseconds(1);
    while (length-- > 0) *into++ = (state = state * 6364136223846793005U + 1) >> 56;
    return 0;
}

int _msync_js(intptr_t address, size_t length, int protection, int flags, int number,
              off_t offset) {
    return 0;
}

void _tzset_js(long* offset, int* has_summer, char* name, char* summer_name) {
    *offset = *has_summer = 0;
    strcpy(name, strcpy(summer_name, "UTC"));
}

void __wasi_proc_exit(__wasi_exitcode_t status) { host_exit(status); }

void abort(void) { host_abort(); }

void __assert_fail(const char* condition, const char* file, int line, const char* function) {
    dprintf(2, "%s:%d: %s: Assertion `%s' failed.\n", file, line, function, condition);
    host_abort();
}

int __real_vfscanf(FILE* file, const char* format, va_list targets);

// `scanf("%d", n)` crashes on Linux, but this library passes over a null pointer.
int __wrap_vfscanf(FILE* file, const char* format, va_list targets) {
    va_list copy;
    va_copy(copy, targets);
    for (const char* at = format; (at = strchr(at, '%')) && at[1]; at += 2) {
        if (at[1] == '%' || at[1] == '*') continue;
        if (!va_arg(copy, void*)) *(volatile char*)UINTPTR_MAX = 0;
        if (strchr(at, '[')) break;  // a set of letters may hold a %
    }
    va_end(copy);
    return __real_vfscanf(file, format, targets);
}

// The GNU C library sorts by merging, so programs come to count on a stable order.
static void merge_sort(char* items, size_t count, size_t size,
                       int (*compare)(const void*, const void*), char* spare) {
    if (count < 2) return;
    char *left = items, *middle = items + count / 2 * size, *right = middle, *next = spare;
    merge_sort(left, count / 2, size, compare, spare);
    merge_sort(right, count - count / 2, size, compare, spare);
    for (; left < middle; next += size) {
        char** least = right < items + count * size && compare(left, right) > 0 ? &right : &left;
        memcpy(next, *least, size);
        *least += size;
    }
    memcpy(items, spare, next - spare);
}

void qsort(void* items, size_t count, size_t size, int (*compare)(const void*, const void*)) {
    char* spare = malloc(count * size + 1);
    if (!spare) LACK("enough memory");
    merge_sort(items, count, size, compare, spare);
    free(spare);
}

int __main_void(void);
void __wasm_call_ctors(void);

void run_program(void) {
    __wasm_call_ctors();
    exit(__main_void());
}

// runtime.cc has its own, which catches exceptions.
__attribute__((weak)) void _start(void) { run_program(); }
