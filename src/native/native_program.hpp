#pragma once

#include <filesystem>
#include <memory>

#include "judge/problem.hpp"
#include "judge/program.hpp"
#include "native/options.hpp"

namespace unstuck::native {

// A copy of a user's program in a scratch folder, with the processes that run it. `path` may be
// empty when there is a command. Throws Failure.
std::unique_ptr<judge::Program> open_program(const std::filesystem::path& path,
                                             const judge::ProblemInfo& problem,
                                             const Options& options);
// The same for a text that may not be the file's own.
std::unique_ptr<judge::Program> open_program(const Source& source,
                                             const judge::ProblemInfo& problem,
                                             const Options& options);

// Throws Failure for a file that cannot be read, or whose language is not ours.
Source read_source(const std::filesystem::path& path, const Options& options);

}  // namespace unstuck::native
