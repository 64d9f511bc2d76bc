// Rewrites a program so that it reports its own steps on stderr, which works wherever it runs.
// Python is followed by sys.settrace; the other languages get a call beside each statement.
//
// A step is the line "\x1e" LINE " " SKIPPED, where SKIPPED counts the steps left out before it. A
// value is the line "\x1f" LINE " " NAME "\t" VALUE. The more has been written, the fewer visits of
// one line are reported, so that a trace stays under 48 kB and still reaches the program's end.
#pragma once

#include <string>

#include "source/source.hpp"

namespace unstuck {

inline constexpr char step_mark = '\x1e';
inline constexpr char value_mark = '\x1f';

enum class TraceDetail { steps, values };

// The syntax must not be `other`.
std::string with_tracing(const Source& source, TraceDetail detail);

// Java that writes "overflow LINE EXPRESSION" to stderr when +, - or * first overflows.
std::string with_overflow_checks(const Source& source);

}  // namespace unstuck
