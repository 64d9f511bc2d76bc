#pragma once

// Compiles a function once for each vector width and picks one when the program loads.
// Sanitizer runtimes are not ready that early, and arm64 always has its vector unit.
#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
#define UNSTUCK_SANITIZED
#elif defined(__has_feature)
#if __has_feature(thread_sanitizer) || __has_feature(address_sanitizer)
#define UNSTUCK_SANITIZED
#endif
#endif

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(UNSTUCK_SANITIZED)
#define UNSTUCK_VECTOR_CLONES __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define UNSTUCK_VECTOR_CLONES
#endif
