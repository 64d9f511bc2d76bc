#pragma once

#include "base/format.hpp"
#include "judge/program.hpp"

namespace unstuck::judge {

// A program with all but the last line of its output dropped, to look for a fault behind debugging
// text.
class LastLine final : public Program {
public:
    explicit LastLine(Program& whole) : whole_(whole) {}

    [[nodiscard]] const Source& source() const override { return whole_.source(); }
    [[nodiscard]] std::string trace_name() const override { return whole_.trace_name(); }
    [[nodiscard]] RunLimits limits() const override { return whole_.limits(); }
    std::optional<std::string> build() override { return std::nullopt; }
    std::unique_ptr<Program> variant(Variant variant) override { return whole_.variant(variant); }

    void run(std::span<const std::string_view> inputs, const RunOptions& options,
             const OnRun& on_run) override {
        whole_.run(inputs, options, [&](std::size_t index, Run run) {
            const std::string_view output = trimmed(run.output);
            run.output = std::string(output.substr(output.rfind('\n') + 1));
            return on_run(index, std::move(run));
        });
    }

private:
    Program& whole_;
};

}  // namespace unstuck::judge
