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

#include "judge/remark.hpp"
#include "judge/run.hpp"
#include "judge/source.hpp"

namespace unstuck::judge {

// Other ways to build the same source.
enum class Variant {
    checked,  // reports bad memory accesses and undefined behaviour on stderr
};

struct RunOptions {
    std::int64_t cpu_ms = 0;  // a run is stopped after this long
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
    // left going afterwards. So a single input runs alone.
    virtual void run(std::span<const std::string_view> inputs, const RunOptions& options,
                     const OnRun& on_run) = 0;

    // Built and ready; null where the language or the platform has no such thing.
    virtual std::unique_ptr<Program> variant(Variant /*variant*/) { return nullptr; }

    // Habits that are forgiven here, but not where the program will be handed in.
    virtual std::vector<Remark> habits(std::string_view /*sample_input*/) { return {}; }
};

}  // namespace unstuck::judge
