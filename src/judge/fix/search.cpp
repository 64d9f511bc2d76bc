#include "judge/fix/search.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "judge/diagnosis/symptoms.hpp"
#include "judge/fix/edits.hpp"
#include "judge/fix/screening.hpp"
#include "judge/fix/verifier.hpp"
#include "source/patch.hpp"

namespace unstuck::judge {
namespace {

// Edits up to this cost are tried singly and in pairs before any dearer one.
constexpr int likely_cost = 4;
constexpr int any_cost = 99;

// What the diagnosis says of the fault.
struct Clues {
    std::vector<int> lines;  // from 1
    std::vector<EditKind> kinds;
};

Clues clues_in(const Judgement& judgement) {
    Clues clues;

    for (const Remark& remark : judgement.diagnosis) {
        if (remark.line && std::ranges::count(clues.lines, *remark.line) == 0)
            clues.lines.push_back(*remark.line);
        clues.kinds.push_back(remark.remedy);
    }
    if (has_extra_lines(judgement.failure()->trial)) clues.kinds.push_back(EditKind::removal);
    if (!fits_on_screen(judgement.failure()->trial.test.input))
        clues.kinds.push_back(EditKind::capacity);
    std::erase(clues.kinds, EditKind::other);
    return clues;
}

// An edit that mends some failures and breaks nothing.
struct Partial {
    std::string text;
    int line;
    double share;  // of the failures
    const Test* still_failing;
    bool is_followed_up = false;
};

// The edits of one text, and how far through them the search is.
struct Stage {
    std::string text;
    Screening screening;
    Edits edits;
    std::optional<int> first_line{};  // of the edit that led here
    std::size_t next = 0;
};

class Repairer {
public:
    Repairer(const Judgement& judgement, Program& program, TestSuite& suite, const Options& options)
        : program_(program),
          suite_(suite),
          options_(options),
          verifier_(suite, options),
          verdict_(judgement.failure()->trial.verdict),
          clues_(clues_in(judgement)),
          deadline_(options.clock() + options.fix_seconds) {}

    void search(const Test& witness) {
        Stage first = stage_for(program_, witness);
        for (const int most_cost : {likely_cost, any_cost}) {
            try_edits(first, most_cost);
            for (int followed = 0; followed < 2; ++followed) follow_up_best_partial();
            if (result_.fix) return;
        }
        result_.was_cut_short = options_.clock() > deadline_;
    }

    FixSearch result(bool was_interrupted) {
        result_.was_cut_short |= was_interrupted;
        std::vector<int> lines;
        if (result_.fix) lines = {result_.fix->line};
        std::ranges::stable_sort(partials_, std::greater(), &Partial::share);
        for (const Partial& partial : partials_) {
            if (!result_.fix && partial.share > 0.5) lines.push_back(partial.line);
        }
        if (!result_.fix) lines.insert(lines.end(), clues_.lines.begin(), clues_.lines.end());
        for (const int line : lines) {
            if (result_.suspects.size() < 3 && std::ranges::count(result_.suspects, line) == 0)
                result_.suspects.push_back(line);
        }
        return result_;
    }

private:
    [[nodiscard]] bool is_over() const {
        return (result_.fix && !result_.fix->is_too_slow) || options_.clock() > deadline_;
    }

    Stage stage_for(Program& program, const Test& witness) {
        const Source& source = program.source();
        Edits edits = edits_of(Code(source.text, source.syntax));
        for (Edit& edit : edits) {
            if (std::ranges::count(clues_.kinds, edit.kind) > 0) edit.cost -= 2;
            if (std::ranges::count(clues_.lines, edit.line + 1) > 0) edit.cost -= 1;
        }
        std::ranges::stable_sort(edits, {}, &Edit::cost);
        return {source.text, Screening(program, witness, verdict_, suite_), std::move(edits)};
    }

    void try_edits(Stage& stage, int most_cost) {
        // Compilers gain from large batches, but the first few edits are the likeliest.
        const bool is_compiled =
            program_.source().syntax == Syntax::cpp || program_.source().syntax == Syntax::java;
        for (std::size_t batch = is_compiled ? 40 : 16; !is_over() && !result_.fix;
             batch = is_compiled ? largest_batch : 24) {
            std::vector<std::string> texts;
            std::vector<int> lines;
            for (; stage.next < stage.edits.size() && stage.edits[stage.next].cost <= most_cost &&
                   texts.size() < std::min(batch, stage.screening.most_copies());
                 ++stage.next) {
                const Edit& edit = stage.edits[stage.next];
                std::string text = spliced(stage.text, edit.splices);
                if (!seen_.insert(std::hash<std::string>()(text)).second) continue;
                texts.push_back(std::move(text));
                lines.push_back(stage.first_line.value_or(edit.line + 1));
            }
            if (texts.empty()) return;
            options_.on_progress({"trying edits", "고쳐 보는 중"}, result_.edits_tried, 0);
            try_batch(stage, texts, lines);
        }
    }

    void try_batch(Stage& stage, const std::vector<std::string>& texts,
                   const std::vector<int>& lines) {
        const std::vector<std::unique_ptr<Program>> copies = program_.edited(texts);
        std::vector<Program*> built;
        for (const auto& copy : copies) {
            if (copy) built.push_back(copy.get());
        }
        const Test& witness = stage.screening.witness();
        const std::vector<Run> runs =
            program_.run_each(built, witness.input, {stage.screening.witness_ms()});
        result_.edits_tried += std::ssize(texts);
        for (std::size_t index = 0, nth = 0; index < copies.size() && !is_over(); ++index) {
            if (!copies[index] || !runs[nth++].succeeded()) continue;
            try {
                if (suite_.problem().accepts(witness, runs[nth - 1].output))
                    screen(stage, *copies[index], texts[index], lines[index]);
            } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): an output that crashes the
                                        // checker is no right one
            }
        }
    }

    void screen(Stage& stage, Program& copy, const std::string& text, int line) {
        const Score score = stage.screening.score(copy);
        if (score.broken > 0) return;
        if (score.still_failing == nullptr) {
            verify(stage, text, line);
        } else if (!stage.first_line) {
            partials_.push_back(
                {text, line, 1.0 * score.mended / stage.screening.failures(), score.still_failing});
        }
    }

    void verify(Stage& stage, const std::string& text, int line) {
        // A slow edit costs a whole time limit to tell, so a quick one gets few chances to beat it.
        if (result_.fix && ++tries_after_slow_fix_ > 1) return;
        const std::unique_ptr<Program> edited = std::move(program_.edited({&text, 1})[0]);
        if (!edited) return;
        const Verification verified = verifier_.verify(*edited);
        if (const Test* test = verified.refuted_by) {
            // If the program failed this test too, the edit has broken nothing: there is a second
            // fault.
            const bool failed_before =
                !stage.first_line &&
                trial_of(program_, suite_.problem(), *test).verdict != Verdict::accepted;
            if (failed_before) partials_.push_back({text, line, 0.99, test});
            if (test->cost == Cost::tiny && !failed_before) stage.screening.add_telling(*test);
        } else if (!result_.fix || !verified.is_too_slow) {
            const Source& source = program_.source();
            result_.fix = {
                line,           patch_for(source, text), changed_lines(source.text, text),
                verified.tests, verified.is_too_slow,    text};
        }
    }

    void follow_up_best_partial() {
        const auto best = std::ranges::max_element(partials_, {}, [](const Partial& partial) {
            return partial.is_followed_up ? 0 : partial.share;
        });
        if (is_over() || result_.fix || best == partials_.end() || best->is_followed_up) return;
        best->is_followed_up = true;
        const std::unique_ptr<Program> edited = std::move(program_.edited({&best->text, 1})[0]);
        if (!edited) return;
        Stage second = stage_for(*edited, *best->still_failing);
        second.first_line = best->line;
        try_edits(second, likely_cost - 1);
    }

    Program& program_;
    TestSuite& suite_;
    const Options& options_;
    Verifier verifier_;
    Verdict verdict_;
    Clues clues_;
    double deadline_;
    std::unordered_set<std::size_t> seen_;
    std::vector<Partial> partials_;
    int tries_after_slow_fix_ = 0;
    FixSearch result_;
};

}  // namespace

FixSearch search_for_fix(const Judgement& judgement, Program& program, TestSuite& suite,
                         const Options& options) {
    const Counterexample& failure = *judgement.failure();
    Repairer repairer(judgement, program, suite, options);
    // Each try on a slow input would cost the whole limit.
    const bool is_slow =
        failure.trial.verdict == Verdict::time_limit &&
        std::ranges::count(judgement.diagnosis, RemarkKind::endless_loop, &Remark::kind) == 0;
    const bool varies =
        std::ranges::count(judgement.diagnosis, RemarkKind::changing_answer, &Remark::kind) > 0;
    try {
        if (!is_slow && !varies && program.source().syntax != Syntax::other)
            repairer.search(failure.trial.test);
    } catch (const Interrupted&) {
        return repairer.result(true);
    } catch (const Failure&) {  // the verdict stands, whatever has stopped the search
        return repairer.result(true);
    }
    return repairer.result(false);
}

}  // namespace unstuck::judge
