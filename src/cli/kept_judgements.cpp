#include "cli/kept_judgements.hpp"

#include <algorithm>

#include "judge/packing.hpp"
#include "native/sources.hpp"
#include "native/toolchain.hpp"
#include "system/files.hpp"

namespace unstuck::judge {

void members(auto& stream, Counterexample& failure) {
    auto& [test, run, verdict] = failure.trial;
    stream(test, verdict, run.ending, run.code, run.cpu_ms, run.peak_bytes, run.output, run.errors,
           run.printed, failure.description, failure.is_shrunk, failure.original_input,
           failure.differing_line, failure.nearest_passing);
}
void members(auto& stream, Fix& fix) {
    stream(fix.line, fix.patch, fix.shown, fix.tests, fix.is_too_slow, fix.text);
}
void members(auto& stream, FixSearch& search) {
    stream(search.fix, search.suspects, search.edits_tried);
}
// All but the outcome.
void members(auto& stream, Judgement& judgement) {
    stream(judgement.source, judgement.evidence, judgement.diagnosis, judgement.warnings,
           judgement.fix_search, judgement.unchecked_outputs, judgement.limits.cpu_ms,
           judgement.limits.memory_bytes, judgement.slowest_ms, judgement.peak_bytes);
}

}  // namespace unstuck::judge

namespace unstuck::cli {

std::string judgement_key(const std::string& fingerprint, const std::string& path,
                          const JudgeSettings& settings) {
    const native::Options& how = settings.native;
    const native::Runtime* runtime = native::runtime_for(path);
    const Source source =
        source_from(path, runtime != nullptr ? runtime->syntax : Syntax::other, read_file(path));
    return packed_bytes(fingerprint, path, source.bytes, native::headers_beside(path, source),
                        std::string(how.runtime != nullptr ? how.runtime->name : ""),
                        how.time_limit_seconds, how.memory_limit_mib, how.sandbox, settings.hint,
                        settings.judge.seed, settings.judge.fix);
}

std::optional<judge::Judgement> kept_judgement(const std::string& key) {
    const std::optional<std::string> bytes = native::cache_store().load(key);
    if (!bytes) return std::nullopt;
    judge::Judgement judgement;
    std::optional<judge::Verdict> verdict;
    std::optional<judge::Counterexample> failure;
    std::string complaints;
    Text error;
    Unpacker{*bytes}(judgement, verdict, failure, complaints, error);
    judgement.outcome = judge::NoVerdict{error};
    if (verdict == judge::Verdict::accepted)
        judgement.outcome = judge::Accepted::on(judgement.evidence).value();
    if (verdict == judge::Verdict::compile_error)
        judgement.outcome = judge::CompileError{complaints};
    if (failure && verdict == judge::Verdict::doubtful)
        judgement.outcome = judge::Doubtful{*failure};
    if (failure && verdict != judge::Verdict::doubtful)
        judgement.outcome = judge::Rejected{*failure};
    return judgement;
}

void keep_judgement(const std::string& key, const judge::Judgement& judgement) {
    const bool is_passing =
        std::ranges::count(judgement.warnings, RemarkKind::missing_tool, &Remark::kind) > 0 ||
        (!judgement.verdict() && judgement.evidence.dropped() > 0) ||
        (judgement.fix_search && judgement.fix_search->was_cut_short);
    if (is_passing) return;
    const judge::Counterexample* failure = judgement.failure();
    native::cache_store().save(
        key, packed_bytes(judgement, judgement.verdict(),
                          failure != nullptr ? std::optional(*failure) : std::nullopt,
                          std::string(judgement.compiler_output()), judgement.error()));
}

}  // namespace unstuck::cli
