// Many programs in one run, a problem at a time.
#pragma once

#include "cli/problem_flags.hpp"
#include "cli/study.hpp"

namespace unstuck::cli {

// A Failure becomes a judgement with no verdict.
judge::Judgement or_no_verdict(const Entry& entry, const std::function<judge::Judgement()>& judge);

struct Batch {
    ProblemFlags& problem;
    const JudgeSettings& settings;
    Console& console;
    std::function<void(const Entry&)> on_start;
    std::function<void(judge::Judgement)> on_judgement;

    // Throws Interrupted, after passing on all that was judged before it. Throws Failure when the
    // one problem that the flags name is broken.
    void judge(std::vector<Entry> entries);

private:
    void judge_together(std::span<const Entry> entries, std::unique_ptr<FileJudge> judge);
    void compare_peers(std::span<const Entry> entries, std::vector<judge::Judgement>& judgements);
    std::optional<judge::Judgement> difference(const Entry& entry,
                                               const std::vector<std::string>& peers);
};

}  // namespace unstuck::cli
