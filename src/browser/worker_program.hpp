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
    using Copies = std::vector<std::unique_ptr<Program>>;

    // `given` has the program's language and text.
    WorkerProgram(const Json& given, const judge::ProblemInfo& problem);

    [[nodiscard]] const Source& source() const override { return source_; }
    [[nodiscard]] std::string trace_name() const override;
    [[nodiscard]] judge::RunLimits limits() const override { return limits_; }

    std::optional<std::string> build() override;
    void run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
             const judge::OnRun& on_run) override;
    std::unique_ptr<Program> variant(judge::Variant variant) override;
    Copies edited(std::span<const std::string> texts) override;
    std::vector<Remark> habits(std::string_view sample_input) override;

    judge::Run run_once(std::string_view input, const judge::RunOptions& options,
                        const std::vector<std::string>& arguments = {});

    [[nodiscard]] bool is_compiled() const;
    // What kept the latest run that was skipped from its end, as a sentence; else empty.
    [[nodiscard]] const Text& obstacle() const { return obstacle_; }

private:
    // The text as it is handed to the compiler, line for line.
    [[nodiscard]] std::string prepared(std::string text) const;
    [[nodiscard]] Json built(const std::string& code, std::string_view variant) const;
    [[nodiscard]] std::unique_ptr<WorkerProgram> copy_with(const std::string& text,
                                                           int handle) const;
    // Null when it does not compile.
    [[nodiscard]] std::unique_ptr<Program> built_copy(const std::string& text,
                                                      std::string_view variant) const;
    [[nodiscard]] std::optional<Copies> built_together(std::span<const std::string> texts) const;
    void settle_ending(judge::Run& run, const Json& answer, std::string_view input);

    const Runtime* runtime_;
    Source source_;
    judge::RunLimits limits_;
    bool has_shallow_solutions_;
    bool mends_habits_ = false;
    bool redirects_files_ = false;
    int handle_ = 0;                        // the page's number for the executable
    std::vector<std::string> arguments_{};  // choose the copy in an amalgamation
    Text obstacle_{};
};

}  // namespace unstuck::browser
