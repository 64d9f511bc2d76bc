#pragma once

#include <memory>
#include <string>
#include <vector>

#include "browser/workers.hpp"
#include "judge/problem.hpp"

namespace unstuck::browser {

// Thrown when the browser cannot build a program that Linux might.
struct BrowserObstacle {
    Text why;
    std::string complaints{};
};

// A program that the page builds and runs in Web Workers, one run at a time.
class WorkerProgram final : public judge::Program {
public:
    using Copies = std::vector<std::unique_ptr<Program>>;

    // Whenever the browser keeps a run from its end, `obstacle` is told why.
    WorkerProgram(Source source, const judge::ProblemInfo& problem, Text& obstacle);

    [[nodiscard]] const Source& source() const override { return source_; }
    [[nodiscard]] std::string trace_name() const override;
    [[nodiscard]] judge::RunLimits limits() const override { return limits_; }

    std::optional<std::string> build() override;
    void run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
             const judge::OnRun& on_run) override;
    std::unique_ptr<Program> variant(judge::Variant variant) override;
    Copies edited(std::span<const std::string> texts) override;
    std::vector<Remark> habits(std::string_view sample_input) override;

private:
    // The text as it is handed to the compiler, line for line.
    [[nodiscard]] std::string prepared(std::string text) const;
    [[nodiscard]] Build built(const std::string& text, std::string_view variant) const;
    [[nodiscard]] std::unique_ptr<WorkerProgram> copy_with(const std::string& text,
                                                           int handle) const;
    // Null when it does not compile.
    [[nodiscard]] std::unique_ptr<Program> built_copy(const std::string& text,
                                                      std::string_view variant) const;
    [[nodiscard]] std::optional<Copies> built_together(std::span<const std::string> texts) const;
    judge::Run run_once(std::string_view input, judge::RunOptions options, bool is_alone);
    [[nodiscard]] bool is_runaway(const WorkerRun& result, std::string_view input) const;
    [[nodiscard]] Text doubt_about(const judge::Run& run) const;

    Source source_;
    judge::RunLimits limits_;
    Text* obstacle_;  // null in a copy, on which no verdict rests
    bool has_shallow_solutions_;
    std::vector<Remark> mended_habits_{};
    bool redirects_files_ = false;
    int handle_ = 0;
    Json recipe_{};
    std::vector<std::string> arguments_{};  // choose the copy in an amalgamation
};

}  // namespace unstuck::browser
