// The judge's view of a learner's program: child processes on Linux, a worker in a browser, or a
// function in a test. Every member may throw Interrupted, or Failure when the fault is not the
// program's.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run.hpp"
#include "source/remark.hpp"
#include "source/source.hpp"

namespace unstuck::judge {

// Other ways to build the same source.
enum class Variant {
    checked,  // reports bad memory accesses and undefined behaviour on stderr
    // Writes samples of its stack to stderr: a paragraph each, innermost call first, as "FILE:12".
    profiled,
    other_runtime,  // PyPy for Python
};

struct RunOptions {
    std::int64_t cpu_ms = 0;  // a run is stopped after this long
    std::int64_t output_bytes = most_output_bytes;
};

// Takes the run of the input at `index`, and returns whether to go on.
using OnRun = std::function<bool(std::size_t index, Run run)>;

class Program {
public:
    virtual ~Program() = default;

    [[nodiscard]] virtual const Source& source() const = 0;
    // What stack traces call the source.
    [[nodiscard]] virtual std::string trace_name() const = 0;
    // With the language's allowance.
    [[nodiscard]] virtual RunLimits limits() const = 0;

    // The compiler's complaints; nothing when it succeeds.
    virtual std::optional<std::string> build() = 0;

    // Runs may overlap, but `on_run` is called on the caller's thread, in order, and no run is
    // left going afterwards. A single input runs alone, in a fresh process.
    virtual void run(std::span<const std::string_view> inputs, const RunOptions& options,
                     const OnRun& on_run) = 0;

    // Built and ready; null where the language or the platform has no such thing.
    virtual std::unique_ptr<Program> variant(Variant /*variant*/) { return nullptr; }

    // Copies with other texts, built and ready; null for one that is known not to compile. A single
    // text is built like the original. Several are built far more cheaply, but may run slower.
    virtual std::vector<std::unique_ptr<Program>> edited(std::span<const std::string> texts) {
        return std::vector<std::unique_ptr<Program>>(texts.size());
    }

    // Runs each of the copies that edited() has returned on one input, side by side where it can.
    virtual std::vector<Run> run_each(std::span<Program* const> copies, std::string_view input,
                                      const RunOptions& options);

    // Throws Failure when the compiler or the interpreter fails whatever the program.
    virtual void check_tools() {}

    // Called once, between the build and the tests. Returns the habits that are forgiven here, but
    // not by most online judges.
    virtual std::vector<Remark> habits(std::string_view /*sample_input*/) { return {}; }
};

Run run_alone(Program& program, std::string_view input, const RunOptions& options);

}  // namespace unstuck::judge
