// Where judgements go: the terminal, and the file that --report names.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/command.hpp"
#include "judge/judgement.hpp"
#include "report/overview.hpp"
#include "report/table.hpp"

namespace unstuck::cli {

class JudgeOutput {
public:
    // --json, --csv, --editor and --report.
    void declare(Arguments& arguments);
    // Throws Failure. It comes before the hunt, so that no long wait ends in a usage error.
    void check_report_path() const;

    [[nodiscard]] bool is_for_programs() const { return json_ || csv_ || editor_; }
    [[nodiscard]] bool is_for_editor() const { return editor_; }
    [[nodiscard]] bool has_report() const { return !report_path_.empty(); }

    // The failing input and the answers to it, ahead of the rest, which print_one adds.
    void print_start(const judge::Judgement& so_far, Console& console, bool hint);
    void print_one(const judge::Judgement& judgement, Console& console, bool hint);
    // Each row is printed as soon as it is known.
    void begin_rows(std::span<const std::filesystem::path> sources, bool is_study,
                    Console& console);
    void print_row(const judge::Judgement& judgement, Console& console, bool hint) const;
    void end_rows(std::span<const judge::Judgement> judgements, const report::Roster& roster,
                  Console& console) const;

    // Writes the report, if one is wanted, and returns the exit status.
    Exit finish(std::span<const judge::Judgement> judgements, const report::Roster& roster,
                Console& console, bool hint) const;

private:
    bool json_ = false;
    bool csv_ = false;
    bool editor_ = false;
    std::string report_path_;
    std::string printed_start_;
    std::optional<report::Table> table_;
};

}  // namespace unstuck::cli
