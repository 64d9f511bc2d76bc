// A trace for people.
#pragma once

#include <string>

#include "judge/diagnosis/trace.hpp"
#include "unstuck/text.hpp"

namespace unstuck::report {

// A step a line, with the middle turns of long loops folded away.
Text trace_text(const judge::Trace& trace);

// The source beside all the steps. web/page-trace.js lets the reader walk through them.
std::string trace_html(const judge::Trace& trace, Language language);

}  // namespace unstuck::report
