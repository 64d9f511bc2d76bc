// All that is found out about one program. The reports are made from this alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <variant>
#include "judge/diagnosis/trace.hpp"
#include "judge/evidence.hpp"
#include "judge/problem.hpp"
#include "judge/trial.hpp"

namespace unstuck::judge {

struct Counterexample {
    Trial trial;
    Text description{};
    bool is_shrunk = false;
    // Before shrinking, where a validator and not a statement says which inputs are legal.
    std::optional<std::string> original_input{};
    std::optional<Illustration> illustration{};
    std::int64_t differing_line = 0;  // the first of the output that is unlike the answer
    std::optional<Test> nearest_passing{};
    // What to type next, which only the front end knows.
    Text rerun{};
    Text rerun_original{};
    Text fix_offer{};
};

struct Fix {
    int line;
    std::string patch;  // a unified diff of the file as saved, so in the file's encoding
    std::string shown;  // the lines taken out and put in, as text
    std::int64_t tests;
    bool is_too_slow;    // its answers are right, but some test takes too long
    std::string text{};  // the whole source with the edit made
    Text apply{};        // the command for that, which only the front end knows
};

struct FixSearch {
    std::optional<Fix> fix{};
    std::vector<int> suspects{};  // at most three lines, likeliest first
    std::int64_t edits_tried = 0;
    bool was_cut_short = false;
};

struct NoVerdict {
    Text cause{};
};
struct CompileError {
    std::string output;
};
struct Rejected {
    Counterexample failure;
};
// It fails, but on an input or against an answer that nobody has vouched for.
struct Doubtful {
    Counterexample failure;
};
using Outcome = std::variant<NoVerdict, CompileError, Accepted, Rejected, Doubtful>;

struct Judgement {
    std::string source;
    ProblemInfo problem{};
    Outcome outcome = NoVerdict{};
    Evidence evidence{};
    std::vector<Remark> diagnosis{};
    std::vector<Remark> warnings{};
    std::optional<Trace> trace{};           // when it was asked for and could be had
    std::optional<FixSearch> fix_search{};  // when it was asked for
    // Digests of its inputs that had no answer, and of its outputs there.
    std::map<std::string, std::string> unchecked_outputs{};
    // Its place in a study group's table, which only the front end knows.
    std::string folder{};
    std::string member{};
    bool is_excused = false;  // having no verdict is no fault: we do not run its language
    RunLimits limits{};
    std::int64_t slowest_ms = 0;
    std::int64_t peak_bytes = 0;

    // Views of the outcome, each empty where it has no such thing.
    [[nodiscard]] std::optional<Verdict> verdict() const;
    [[nodiscard]] const Counterexample* failure() const;
    Counterexample* failure();
    [[nodiscard]] Text error() const;
    [[nodiscard]] std::string_view compiler_output() const;
};

}  // namespace unstuck::judge
