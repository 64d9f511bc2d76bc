#include "problems/function/panel.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "problems/function/function_program.hpp"
#include "source/driver.hpp"

namespace unstuck::functions {
namespace {

// An illegal input often sends a reference past the end of a vector, or makes it overflow. Where
// C++ would go on and return nonsense, this makes it stop, so that the input is left out.
constexpr std::string_view cpp_guards =
    "#define _GLIBCXX_ASSERTIONS 1\n#ifndef __clang__\n#pragma GCC "
    "optimize(\"trapv\")\n#endif\n#line 1\n";

problems::Order order_for(const Source& source, const Signature& signature, bool is_guarded) {
    const std::string_view head = is_guarded && source.syntax == Syntax::cpp ? cpp_guards : "";
    return {{source.name, std::string(head) + with_driver(source.text, source.syntax, signature)},
            true};
}

judge::Loss slowness_loss(const Source& source) {
    return {"reference-slow", say("{0} is too slow for them", "{0} 파일이 너무 오래 걸립니다",
                                  printable(source.name))};
}

}  // namespace

bool same_output(std::string_view one, std::string_view other, double tolerance) {
    if (trimmed(one) == trimmed(other)) return true;
    const std::optional<Value> left = parse_json(one);
    const std::optional<Value> right = parse_json(other);
    return left && right && same_answer(*left, *right, tolerance);
}

Panel::Panel(const Statement& statement, const std::vector<Source>& references,
             std::optional<Source> validator, double tolerance, problems::Toolchain& toolchain)
    : statement_(statement), tolerance_(tolerance), toolchain_(toolchain) {
    if (validator) members_.push_back({*validator, required_signature(*validator, "valid"), true});
    for (const Source& reference : references)
        members_.push_back({reference, required_signature(reference)});
    for (const Member& member : members_)
        check_fit(member.signature, member.source.name, statement);
}

void Panel::prepare() {
    if (members_.empty() || members_.back().helper) return;
    std::vector<problems::Order> orders;
    orders.reserve(members_.size());
    for (const Member& member : members_)
        orders.push_back(order_for(member.source, member.signature, true));
    std::vector<problems::Built> built = toolchain_.build(orders);
    for (std::size_t nth = 0; nth < members_.size(); ++nth) {
        Member& member = members_[nth];
        const auto fault_of = [&](problems::Built& one) {
            member.helper = std::move(one.helper);
            return member.helper ? fault_on_examples(member) : std::optional(one.trouble);
        };
        std::optional<Text> fault = fault_of(built[nth]);
        // Accepted programs, too, read one past the end.
        if (fault && member.source.syntax == Syntax::cpp) {
            const problems::Order plain = order_for(member.source, member.signature, false);
            fault = fault_of(toolchain_.build({&plain, 1})[0]);
        }
        if (!fault) continue;
        members_.back().helper.reset();
        throw Failure(*fault +
                      (member.is_validator
                           ? Text{"; correct the validator", ". validator를 고치세요"}
                           : Text{"; choose another reference", ". 다른 정답 코드를 지정하세요"}));
    }
}

std::optional<Text> Panel::fault_on_examples(Member& member) const {
    constexpr std::int64_t example_cpu_ms = 10'000;
    std::vector<std::string> inputs;
    inputs.reserve(statement_.examples.size());
    for (const Example& example : statement_.examples)
        inputs.push_back(input_from(example.arguments));
    std::vector<problems::Call> calls;
    calls.reserve(inputs.size());
    for (const std::string& input : inputs) calls.push_back({input});
    std::vector<judge::Run> runs = member.helper->run_all(calls, example_cpu_ms);
    for (std::size_t nth = 0; nth < runs.size(); ++nth) {
        judge::Run& run = runs[nth];
        member.example_ms = std::max(member.example_ms, run.cpu_ms);
        member.start_ms = nth == 0 ? run.cpu_ms : std::min(member.start_ms, run.cpu_ms);
        part_answer(run);
        const std::string wanted =
            member.is_validator ? "true" : compact(statement_.examples[nth].answer);
        if (run.succeeded() && same_output(run.output, wanted, tolerance_)) continue;
        const Text how =
            run.succeeded() ? say("it returns {0} in place of {1}", "{1} 대신 {0}을(를) 반환합니다",
                                  printable(trimmed(run.output), 60), printable(wanted, 60))
                            : problems::how_it_failed(run);
        return say("{0} fails example {1} of {2}: {3}",
                   "{0} 파일이 {2}의 {1}번째 예제를 통과하지 못합니다: {3}",
                   printable(member.source.name), nth + 1, printable(statement_.name), how);
    }
    return std::nullopt;
}

std::optional<judge::Loss> Panel::objection_of(const Member& member, const judge::Run& run,
                                               const Ruling& so_far) const {
    const std::string name = printable(member.source.name);
    if (member.is_validator) {
        if (run.succeeded() && same_output(run.output, "true", 0)) return std::nullopt;
        return judge::Loss{"inputs-illegal", say("the validator {0} refuses them",
                                                 "validator({0})가 거부했습니다", name)};
    }
    if (judge::is_time_out(run)) return slowness_loss(member.source);
    // No function of these sites returns None, undefined, NaN or an infinity.
    const bool is_answer =
        !run.output.empty() && (run.output[0] == '"' || run.output.starts_with("[\"") ||
                                !holds_any(run.output, {"null", "NaN", "nan", "nf"}));
    if (!run.succeeded() || !is_answer) {
        return judge::Loss{
            "reference-fails",
            say("the reference {0} fails on them, so they may be illegal",
                "정답 코드({0})가 실패하므로 조건에 어긋난 입력일 수 있습니다", name)};
    }
    if (so_far.answer.empty() || same_output(run.output, so_far.answer, tolerance_))
        return std::nullopt;
    return judge::Loss{"references-differ",
                       {"the references differ on them", "정답 코드끼리 답이 다릅니다"}};
}

std::int64_t Panel::short_limit_ms() {
    prepare();
    std::int64_t limit_ms = 500;
    for (const Member& member : members_) limit_ms = std::max(limit_ms, 4 * member.example_ms);
    return limit_ms;
}

std::vector<Ruling> Panel::rulings(std::span<const std::string_view> inputs, std::int64_t cpu_ms) {
    constexpr std::int64_t least_total_ms = 3000;
    prepare();
    std::vector<Ruling> rulings(inputs.size());
    for (const Member& member : members_) {
        std::vector<problems::Call> calls;
        std::vector<Ruling*> open;
        for (std::size_t nth = 0; nth < inputs.size(); ++nth) {
            if (rulings[nth].objection) continue;
            calls.push_back({.input = inputs[nth], .may_fail = !member.is_validator});
            open.push_back(&rulings[nth]);
        }
        std::int64_t spent_ms = 0;
        std::size_t done = 0;
        member.helper->run(calls, cpu_ms, [&](std::size_t index, judge::Run run) {
            Ruling& ruling = *open[done = index];
            part_answer(run);
            ruling.objection = objection_of(member, run, ruling);
            if (!member.is_validator) ruling.cpu_ms = std::max(ruling.cpu_ms, run.cpu_ms);
            if (!member.is_validator && ruling.answer.empty())
                ruling.answer = std::move(run.output);
            spent_ms +=
                std::max<std::int64_t>(0, run.cpu_ms - (run.is_shared ? 0 : member.start_ms));
            return spent_ms < std::max(2 * cpu_ms, least_total_ms);
        });
        for (std::size_t index = done + 1; index < open.size(); ++index)
            open[index]->objection = slowness_loss(member.source);
    }
    return rulings;
}

}  // namespace unstuck::functions
