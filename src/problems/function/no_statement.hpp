#pragma once

#include "problems/function/statement.hpp"
#include "problems/toolchain.hpp"
#include "source/source.hpp"

namespace unstuck::functions {

// Whether a source is a solution() and nothing more: it reads no input.
bool is_bare_function(const Source& source);

// For a stress test with no statement: the reference gives the parameters, and one of the
// generator's inputs serves as the example. Throws Failure.
Statement statement_from(const Source& reference, const problems::Code& generator,
                         problems::Toolchain& toolchain);

}  // namespace unstuck::functions
