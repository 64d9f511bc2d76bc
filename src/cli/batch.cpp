#include "cli/batch.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "report/words.hpp"
#include "study/peers.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

using judge::Judgement;

// Entries with the same one are judged by the same files.
auto means_of(const Entry& entry) {
    const problems::Placement& placement = entry.placement;
    return std::tuple(placement.problem.empty(), placement.problem.size(), placement.problem,
                      placement.statement, placement.cph_file,
                      placement.tests.empty() ? problems::Path() : placement.tests[0].input);
}

std::string in_one_line(std::string_view text) {
    return printable(replaced(std::string(trimmed(text)), "\n", " / "), 200);
}

Remark disagreement(const judge::Trial& trial, const std::string& one, const std::string& other,
                    bool hint) {
    const Text answers =
        hint ? Text{}
             : say(" The first gives {0}, the second {1}.", " 앞의 것은 {0}, 뒤의 것은 {1}입니다.",
                   in_one_line(trial.run.output), in_one_line(trial.test.answer));
    return {"members-differ",
            say("{0} and {1} disagree on the input {2}, and no majority says which is right.",
                "{0}, {1} 두 풀이의 답이 입력 {2}에서 다르며, 어느 쪽이 맞는지 다수결로 가릴 수 "
                "없습니다.",
                printable(one), printable(other), in_one_line(trial.test.input)) +
                answers,
            {},
            RemarkKind::disagreement};
}

// An output that another member's program also gives has been checked, after a fashion.
void count_agreement(Judgement& judgement, std::int64_t agreed) {
    judge::Evidence evidence = judgement.evidence;
    evidence.without_answer -= agreed;
    const auto accepted = judge::Accepted::on(evidence);
    if (agreed == 0 || !accepted) return;
    judgement.outcome = *accepted;
    judgement.evidence = std::move(evidence);
    std::erase_if(judgement.warnings,
                  [](const Remark& remark) { return remark.kind == RemarkKind::few_answers; });
    judgement.warnings.insert(
        judgement.warnings.begin(),
        {"members-agree",
         say("On {0} its answers were checked only against other members' solutions.",
             "입력 {1}개의 답은 다른 구성원의 풀이와 같다는 것만 확인했습니다.",
             counted(agreed, "input"), agreed)});
}

}  // namespace

Judgement or_no_verdict(const Entry& entry, const std::function<Judgement()>& judge) {
    Judgement judgement{.source = entry.path,
                        .outcome = judge::NoVerdict{entry.trouble.value_or(Text{})}};
    try {
        if (!entry.trouble) judgement = judge();
    } catch (const Failure& failure) {
        judgement.outcome = judge::NoVerdict{failure.message()};
    } catch (const std::system_error& error) {
        judgement.outcome = judge::NoVerdict{verbatim(printable(error.what()))};
    }
    if (judgement.problem.name.empty() || !entry.folder.empty())
        judgement.problem.name = entry.placement.problem;
    return judgement;
}

void Batch::judge(std::vector<Entry> entries) {
    if (!problem.says_nothing())
        return judge_together(entries, problem.open("", settings, console));
    std::ranges::stable_sort(entries, {}, means_of);
    for (auto first = entries.begin(); first != entries.end();) {
        const auto end = std::find_if(first, entries.end(), [&](const Entry& entry) {
            return means_of(entry) != means_of(*first);
        });
        judge_together({first, end}, nullptr);
        first = end;
    }
}

void Batch::judge_together(std::span<const Entry> entries, std::unique_ptr<FileJudge> judge) {
    const bool is_study = judge == nullptr;
    std::vector<Judgement> held;  // until the members' solutions have been compared
    std::size_t passed_on = 0;
    const auto pass_on = [&] {
        for (Judgement& judgement : std::exchange(held, {})) {
            const Entry& entry = entries[passed_on++];
            judgement.folder = entry.folder;
            judgement.member = entry.member;
            judgement.is_excused = !judgement.verdict() &&
                                   native::is_other_language(entry.path, settings.native) &&
                                   is_study;
            if (judgement.is_excused)
                judgement.outcome =
                    judge::NoVerdict{say("we do not run {0} files", "{0} 파일은 실행하지 않습니다",
                                         printable(entry.path.extension().string()))};
            on_judgement(std::move(judgement));
        }
    };
    try {
        for (const Entry& entry : entries) {
            if (interrupted()) throw judge::Interrupted{};
            on_start(entry);
            held.push_back(or_no_verdict(entry, [&] {
                if (!judge)
                    judge = problem.open(entry.placement, entries.size() == 1 ? entry.path : "", {},
                                         settings, console);
                return judge->judge(entry.path);
            }));
            if (!is_study) pass_on();
        }
        judge.reset();
        compare_peers(entries, held);
    } catch (const judge::Interrupted&) {
        pass_on();
        throw;
    }
    pass_on();
}

// The vote goes by the bare outputs. Only the problem knows whether they really differ, and whether
// the input is worth showing, so the peers then serve as its references.
std::optional<Judgement> Batch::difference(const Entry& entry,
                                           const std::vector<std::string>& peers) {
    Judgement judgement = or_no_verdict(entry, [&] {
        return problem.open(entry.placement, entry.path, peers, settings, console)
            ->judge(entry.path);
    });
    return judgement.failure() != nullptr ? std::optional(std::move(judgement)) : std::nullopt;
}

void Batch::compare_peers(std::span<const Entry> entries, std::vector<Judgement>& judgements) {
    std::vector<study::Ballot> ballots;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        ballots.push_back(
            {entries[index].member, std::exchange(judgements[index].unchecked_outputs, {})});
        if (judgements[index].failure() != nullptr) ballots.back().outputs.clear();
    }
    const std::vector<study::Standing> standings = study::standings_of(ballots);
    std::map<std::pair<std::size_t, std::size_t>, std::optional<Remark>> ties;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        const auto& [agreed, opponents, rival] = standings[index];
        Judgement& judgement = judgements[index];
        std::vector<std::string> peers;
        peers.reserve(opponents.size());
        for (const std::size_t other : opponents) peers.push_back(entries[other].path);
        if (auto alone = peers.empty() ? std::nullopt : difference(entries[index], peers)) {
            judgement = std::move(*alone);
            judgement.outcome = judge::Doubtful{judge::Counterexample(*judgement.failure())};
            judgement.diagnosis.insert(
                judgement.diagnosis.begin(),
                {"stands-alone",
                 say("It stands alone against {0} and {1}, which agree with each other.",
                     "{0}, {1} 두 풀이는 답이 같은데 이 풀이만 다릅니다.", printable(peers[0]),
                     printable(peers[1])),
                 {},
                 RemarkKind::made_input});
            continue;
        }
        count_agreement(judgement, agreed);
        if (!rival) continue;
        const auto [one, other] = std::minmax(index, *rival);
        const auto [tie, is_new] = ties.try_emplace({one, other});
        if (const auto found =
                is_new ? difference(entries[one], {entries[other].path}) : std::nullopt;
            found && found->failure()->trial.verdict == judge::Verdict::wrong_answer)
            tie->second = disagreement(found->failure()->trial, entries[one].path,
                                       entries[other].path, settings.hint);
        if (tie->second) judgement.warnings.insert(judgement.warnings.begin(), *tie->second);
    }
}

}  // namespace unstuck::cli
