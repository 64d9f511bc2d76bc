#pragma once

#include <memory>
#include <string>
#include <vector>

#include "browser/host.hpp"
#include "judge/problem.hpp"
#include "judge/program.hpp"

namespace unstuck::browser {

struct Runtime;

// A program that the page builds and runs in Web Workers, one run at a time.
class WorkerProgram final : public judge::Program {
public:
    // `given` has the program's language and text.
    WorkerProgram(const Json& given, const judge::ProblemInfo& problem);

    [[nodiscard]] const judge::Source& source() const override { return source_; }
    [[nodiscard]] std::string trace_name() const override;
    [[nodiscard]] judge::RunLimits limits() const override { return limits_; }

    std::optional<std::string> build() override;
    void run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
             const judge::OnRun& on_run) override;
    std::unique_ptr<Program> variant(judge::Variant variant) override;
    std::vector<std::unique_ptr<Program>> edited(std::span<const std::string> texts) override;

    judge::Run run_once(std::string_view input, const judge::RunOptions& options,
                        const std::vector<std::string>& arguments = {});

    // What kept the latest run that was skipped from its end, as a sentence; else empty.
    [[nodiscard]] const Text& obstacle() const { return obstacle_; }

private:
    [[nodiscard]] bool is_compiled() const;
    [[nodiscard]] Json built(const std::string& text, std::string_view variant) const;
    // Built and ready, or null.
    [[nodiscard]] std::unique_ptr<Program> copy_with(const std::string& text,
                                                     std::string_view variant) const;
    void settle_ending(judge::Run& run, const Json& answer, std::string_view input);

    const Runtime* runtime_;
    judge::Source source_;
    judge::RunLimits limits_;
    bool is_built_in_;
    std::optional<int> handle_{};  // the page's number for the executable
    Text obstacle_{};
};

}  // namespace unstuck::browser
