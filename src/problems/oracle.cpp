#include "problems/oracle.hpp"

#include <algorithm>
#include <cmath>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "problems/generation.hpp"

namespace unstuck::problems {
namespace {

using judge::Run;
using judge::Test;

bool has_opinion(const Run& run) {
    return !is_time_out(run) && run.ending != judge::Ending::unsupported;
}

bool is_blank(const Test& test) { return trimmed(test.answer).empty(); }

std::vector<Call> calls_for(std::span<const Test> tests) {
    std::vector<Call> calls;
    for (const Test& test : tests) calls.push_back({test.input});
    return calls;
}

Text varies(const Code& reference) {
    return say("the reference {0} gives different answers to the same input",
               "정답 코드({0})가 같은 입력에 매번 다른 답을 냅니다", reference.name);
}

}  // namespace

// A brute force may be slower than the limit.
std::int64_t Oracle::patience_ms() const {
    return 2000 + std::llround(bundle_.info.time_limit_seconds * 3000);
}

// Stray blanks in an answer would be taken for a layout that the program must match.
std::string Oracle::tidied(std::string answer) const {
    while (is_sloppy_ && holds_any(answer, {"  ", "\n ", "\t"}))
        answer = replaced(replaced(replaced(std::move(answer), "\t", " "), "  ", " "), "\n ", "\n");
    return is_sloppy_ && answer.starts_with(' ') ? answer.substr(1) : std::move(answer);
}

bool Oracle::accepts(const Test& test, std::string_view output) {
    if (!bundle_.checker)
        return !judge::first_difference(output, test.answer, bundle_.group(test.group).comparison);
    // Often this spares building the checker. But a package's answer files need not be answers.
    return (bundle_.convention == Convention::testlib && !is_blank(test) &&
            judge::without_trailing_blanks(output) ==
                judge::without_trailing_blanks(test.answer)) ||
           checker_accepts(test, output);
}

bool Oracle::checker_accepts(const Test& test, std::string_view output) {
    constexpr int kattis_accepted = 42;
    constexpr int kattis_rejected = 43;
    const Built& built = helpers_.built(*bundle_.checker, Build::plain);
    if (!built.helper) throw Failure(built.trouble);
    const bool is_kattis = bundle_.convention == Convention::kattis;
    // Some testlib checkers refuse a blank at the end of a line, which their judge never passes on.
    const std::string given =
        is_kattis ? std::string(output) : judge::without_trailing_blanks(output);
    const std::string answer =
        is_kattis ? test.answer : judge::without_trailing_blanks(test.answer);
    Call call{.arguments = {"input", "output", "answer"},
              .files = {{"input", test.input}, {"output", given}, {"answer", answer}}};
    if (is_kattis) {
        call.arguments = bundle_.group(test.group).checker_arguments;
        call.arguments.insert(call.arguments.begin(), {"input", "answer", "./"});
        call.input = given;
    }
    const Run run = built.helper->run_one(call, 60'000);
    const int status = run.ending == judge::Ending::exited ? run.code : -1;
    if (status == kattis_accepted || (status == 0 && !is_kattis)) return true;
    // testlib's wrong answer, presentation error, extra output and early end. An exception in a
    // script has status 1 too.
    const bool is_refusal = (status == 1 || status == 2 || status == 4 || status == 8) &&
                            !holds_any(run.errors, {"Traceback ("});
    if (status == kattis_rejected || (is_refusal && !is_kattis)) return false;
    throw Failure(say("the checker {0} failed, so there is no verdict: {1}",
                      "체커({0})가 실패해 채점하지 못했습니다: {1}", bundle_.checker->name,
                      how_it_failed(run)));
}

void Oracle::pass_over(const Text& trouble, bool is_at_fault) {
    if (!trouble_ || (is_at_fault && !is_any_at_fault_)) trouble_ = trouble;
    is_any_at_fault_ |= is_at_fault;
    reference_ = nullptr;
    ++chosen_;
}

Helper* Oracle::reference() {
    while (reference_ == nullptr && chosen_ < bundle_.references.size()) {
        const Built& built = helpers_.built(current(), Build::reference);
        if (!built.helper) {
            pass_over(built.trouble, !built.lacks_tool);
        } else if (const auto disagreement = disagreement_with_stored(*built.helper)) {
            if (!disagreement_) disagreement_ = disagreement;
            pass_over(*disagreement, true);
        } else {
            reference_ = built.helper.get();
        }
    }
    // A package stores every answer, and its accepted solutions may be only partly right.
    if (reference_ == nullptr && disagreement_ && bundle_.convention != Convention::kattis)
        throw Failure(say("no verdict: {0}", "채점하지 못했습니다: {0}", *disagreement_));
    return reference_;
}

std::optional<Text> Oracle::disagreement_with_stored(Helper& helper) {
    std::vector<Test> tests;
    for (const StoredTest& stored : bundle_.tests) {
        if (stored.answer && !stored.printer && cost_of(stored.input, 0) == Cost::tiny)
            tests.push_back(test_from(stored));
    }
    is_sloppy_ = false;
    std::vector<Run> runs;
    helper.run(calls_for(tests), patience_ms(), [&](std::size_t, Run run) {
        if (!has_opinion(run)) return false;
        runs.push_back(std::move(run));
        return true;
    });
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Test& test = tests[index];
        const Run& run = runs[index];
        is_sloppy_ |= judge::has_layout(run.output) && !judge::has_layout(test.answer);
        if (run.succeeded() && accepts(test, run.output)) continue;
        return say(
            "the reference {0} fails its own test {1}: {2}",
            "정답 코드({0})가 문제의 테스트({1})를 통과하지 못합니다: {2}", current().name,
            test.purpose,
            run.succeeded() ? Text{"its answer differs", "답이 다릅니다"} : how_it_failed(run));
    }
    return std::nullopt;
}

// Returns why the reference is of no use, if it is not.
std::optional<Text> Oracle::answer_with(Helper& helper, judge::Round& round) {
    const auto open = std::ranges::stable_partition(round.tests, &Test::has_answer);
    // Shortest first, so that the inputs after a few time-outs would be too slow as well.
    std::ranges::stable_sort(open, {}, [](const Test& test) { return test.input.size(); });
    const std::vector<Call> calls = calls_for(open);
    std::vector<Run> runs;
    // A generator's short input is one of a hundred, and not worth a long wait.
    const bool are_cheap = std::ranges::all_of(open, [](const Test& test) {
        return test.origin == judge::Origin::generator && cost_of(test.input, 0) == Cost::tiny;
    });
    Patience patience;
    helper.run(calls, are_cheap ? patience_ms() / 2 : patience_ms(), [&](std::size_t, Run run) {
        return patience.lasts_after(runs.emplace_back(std::move(run)));
    });
    runs.resize(calls.size(), {{judge::Ending::out_of_time}});
    const auto failure_of = [&](const Run& run) {
        return say("the reference {0} fails: {1}", "정답 코드({0}) 실행 실패: {1}", current().name,
                   how_it_failed(run));
    };
    if (std::ranges::none_of(runs, &Run::succeeded)) return failure_of(runs.at(0));
    const auto is_silent = [](const Run& run) {
        return !run.succeeded() || trimmed(run.output).empty();
    };
    // It has agreed with any stored answers, and then its silence is an answer too.
    if (std::ranges::all_of(runs, is_silent) &&
        std::ranges::none_of(bundle_.tests,
                             [](const StoredTest& test) { return test.answer.has_value(); }))
        return say("the reference {0} prints nothing",
                   "정답 코드({0})가 아무것도 출력하지 않습니다", current().name);

    // One that is wrong once in five runs passes twenty second runs less than once in a thousand.
    const auto is_quick = [](const Run& run) { return run.succeeded() && run.cpu_ms <= 100; };
    const auto repeats =
        std::min<std::size_t>(20, std::ranges::find_if_not(runs, is_quick) - runs.begin());
    const std::vector<Run> again = helper.run_all(std::span(calls).first(repeats), patience_ms());
    for (std::size_t index = 0; index < again.size(); ++index) {
        if (again[index].output != runs[index].output &&
            !accepts({open[index].input, runs[index].output}, again[index].output))
            return varies(current());
    }

    for (std::size_t index = 0; index < open.size(); ++index) {
        Run& run = runs[index];
        open[index].has_answer = run.succeeded();
        open[index].cost = cost_of(open[index].input, run.cpu_ms);
        if (run.succeeded()) open[index].answer = tidied(std::move(run.output));
        if (!run.succeeded()) add_loss(round.losses, {"reference-failed", failure_of(run)});
    }
    std::erase_if(round.tests, [](const Test& test) { return !test.has_answer; });
    return std::nullopt;
}

void Oracle::answer_own_tests(judge::Round& round) {
    const auto lacks_answer = [](const Test& test) { return !test.has_answer; };
    while (reference() != nullptr && std::ranges::any_of(round.tests, lacks_answer)) {
        if (const auto trouble = answer_with(*reference_, round)) pass_over(*trouble, true);
    }
    const std::size_t lost =
        reference_ == nullptr && is_any_at_fault_ ? std::erase_if(round.tests, lacks_answer) : 0;
    if (lost > 0) {
        add_loss(round.losses, {"reference-failed", *trouble_, static_cast<std::int64_t>(lost)});
    } else if (trouble_) {
        round.caveats.push_back(
            {"reference-unused",
             reference_ != nullptr
                 ? say("The answers are those of {1}, since {0}.",
                       "{0}. 그래서 {1}의 답을 썼습니다.", *trouble_, current().name)
                 : say("Only the stored answers were checked, since {0}.",
                       "{0}. 그래서 저장된 답만 확인했습니다.", *trouble_),
             {},
             is_any_at_fault_ ? RemarkKind::plain : RemarkKind::missing_tool});
    }
}

void Oracle::answer_made_tests(std::vector<Test>& tests) {
    if (reference() == nullptr) {
        if (is_any_at_fault_) tests.clear();
        return;
    }
    // A validator does not know of promises such as "the answer is small", and an input that
    // troubles the reference probably breaks one.
    const std::int64_t easy_ms = std::llround(bundle_.info.time_limit_seconds * 1000) * 2 / 3;
    Patience patience;
    reference_->run(calls_for(tests), easy_ms, [&](std::size_t index, Run run) {
        Test& test = tests[index];

        test.has_answer =
            run.succeeded() && run.cpu_ms <= easy_ms && !trimmed(run.output).empty() &&
            run.peak_bytes <
                std::max<std::int64_t>(bundle_.info.memory_limit_mib, 128) * judge::mebibyte;
        test.answer = tidied(std::move(run.output));
        test.cost = cost_of(test.input, run.cpu_ms);
        return patience.lasts_after(run);
    });
    std::erase_if(tests, [](const Test& test) { return !test.has_answer; });
}

std::vector<std::optional<std::string>> Oracle::answers(std::span<const std::string_view> inputs) {
    std::vector<std::optional<std::string>> all(inputs.size());
    if (reference() == nullptr) return all;
    std::vector<Call> calls;
    for (const std::string_view input : inputs) calls.push_back({input});
    reference_->run(calls, patience_ms(), [&](std::size_t index, Run run) {
        if (run.succeeded()) all[index] = tidied(std::move(run.output));
        return !is_time_out(run);
    });
    return all;
}

std::optional<judge::Loss> Oracle::doubt_about(const Test& test) {
    if (reference() == nullptr) return std::nullopt;
    const auto differs = [&](Helper& helper) {
        const Run run = helper.run_one({test.input}, patience_ms());
        return has_opinion(run) && !(run.succeeded() && accepts(test, run.output));
    };
    if (differs(*reference_)) return judge::Loss{"reference-failed", varies(current())};
    int asked = 0;
    for (std::size_t index = chosen_ + 1; index < bundle_.references.size() && asked < 2; ++index) {
        const Code& other = bundle_.references[index];
        const auto& helper = helpers_.built(other, Build::reference).helper;
        asked += helper ? 1 : 0;
        if (helper && differs(*helper)) {
            return judge::Loss{
                "references-differ",
                say("this program fails them, but the references {0} and {1} disagree",
                    "이 프로그램이 틀리지만 정답 코드끼리도({0}, {1}) 답이 다릅니다",
                    current().name, other.name)};
        }
    }
    return std::nullopt;
}

double Oracle::time_limit_by(const DerivedLimit& rule) {
    std::vector<Helpers::Wish> wishes;
    wishes.reserve(bundle_.references.size());
    for (const Code& code : bundle_.references) wishes.emplace_back(&code, Build::reference);
    helpers_.build(wishes);
    std::vector<Call> calls;
    calls.reserve(bundle_.tests.size());
    for (const StoredTest& test : bundle_.tests) calls.push_back({test.input});
    std::int64_t slowest_ms = 1;
    for (const Code& code : bundle_.references) {
        const auto& helper = helpers_.built(code, Build::reference).helper;
        if (!helper) continue;
        helper->run(calls, 60'000, [&](std::size_t, const Run& run) {
            if (run.succeeded()) slowest_ms = std::max(slowest_ms, run.cpu_ms);
            return run.succeeded();
        });
    }
    return std::ceil(rule.factor * slowest_ms / 1000 / rule.step_seconds) * rule.step_seconds;
}

}  // namespace unstuck::problems
