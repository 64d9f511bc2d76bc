// What ../worker.ts offers a program.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HOST(name) __attribute__((import_module("host"), import_name(#name))) host_##name

// A file's number, or -1. Standard input is "/dev/stdin", and the arguments are "/proc/cmdline".
int HOST(find)(const char* path, size_t length);
double HOST(size)(int file);
// Returns how many bytes there were.
double HOST(read)(int file, size_t offset, void* into, size_t length);
void HOST(write)(int stream, const void* bytes, size_t length);
double HOST(milliseconds)(int since_1970);
// Writes the calls under way to stderr. With `later`, it only does so if the program then dies.
void HOST(trace)(int later);
// Writes a sample of the stack when one is due.
void HOST(sample)(void);
__attribute__((noreturn)) void HOST(exit)(int status);
__attribute__((noreturn)) void HOST(abort)(void);
__attribute__((noreturn)) void HOST(lack)(const char* feature, size_t length);

#ifdef __cplusplus
}
#endif
