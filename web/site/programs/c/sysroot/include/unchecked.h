// See __assertion_handler.
#pragma once

extern "C" __attribute__((always_inline)) inline void __unstuck_check_failed(const char*) {}
