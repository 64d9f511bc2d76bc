#include "problems/validators.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "input/assets/packing.hpp"
#include "source/source.hpp"

namespace unstuck::problems {
namespace {

constexpr int kattis_legal = 42;
constexpr std::int64_t validator_ms = 20'000;
constexpr int most_walker_time_outs = 3;

Text refusal_by(const Code& code) {
    return say("the validator {0} refuses them", "validator({0})가 거부합니다", code.name);
}

Arguments arguments_for(const Code& code, const Group& group) {
    for (const auto& [name, arguments] : group.validator_arguments) {
        if (name.empty() || holds_any(code.name + "/", {"/" + name + "/", "/" + name + "."}))
            return arguments;
    }
    return {};
}

}  // namespace

const Code* Validators::walkable() const {
    const auto found = std::ranges::find_if(bundle_.validators, [&](const Code& code) {
        return quickest_build(code) == Build::stand_in &&
               arguments_for(code, bundle_.group(0)).empty();
    });
    return found == bundle_.validators.end() ? nullptr : &*found;
}

input::Walker Validators::walker() {
    Helper* helper =
        walkable() ? helpers_.built(*walkable(), Build::stand_in).helper.get() : nullptr;
    if (helper == nullptr) return {};
    return [this, helper](auto requests) { return walk(*helper, std::move(requests)); };
}

std::optional<Remark> Validators::caveat() {
    if (walkable() == nullptr || (walker() && time_outs_ < most_walker_time_outs))
        return std::nullopt;
    return Remark{"validator-unused",
                  say("No inputs were made from the validator, and none were shrunk: {0}.",
                      "validator로 입력을 만들거나 줄이지 못했습니다: {0}.",
                      walker() ? Text{"it is too slow", "너무 느립니다"}
                               : Text{"with our stand-in for testlib.h, ", "대체 testlib.h로는 "} +
                                     helpers_.built(*walkable(), Build::stand_in).trouble)};
}

std::vector<input::Reply> Validators::walk(Helper& helper, std::vector<input::Request> requests) {
    // Small enough for the replies to fit, and for every core to get some.
    constexpr std::size_t most_bytes_a_run = 600'000;
    const std::size_t most_a_run = helpers_.toolchain().can_fork() ? 48 : 1;
    std::vector<std::string> parts;
    std::vector<std::size_t> ends;
    for (std::size_t end = 0; end < requests.size(); ends.push_back(end)) {
        std::vector<input::Request> part;
        for (std::size_t bytes = 0;
             end < requests.size() && part.size() < most_a_run && bytes < most_bytes_a_run; ++end)
            bytes += part.emplace_back(std::move(requests[end])).most_bytes;
        parts.push_back(packed_bytes(part));
    }
    std::vector<Call> calls;
    calls.reserve(parts.size());
    for (const std::string& part : parts) calls.push_back({part});
    std::vector<input::Reply> replies(requests.size());
    if (time_outs_ >= most_walker_time_outs) return replies;
    helper.run(calls, validator_ms, [&](std::size_t nth, const judge::Run& run) {
        Unpacker unpacker{run.output};
        for (std::size_t index = nth == 0 ? 0 : ends[nth - 1]; index < ends[nth]; ++index)
            unpacker(replies[index]);
        if (run.succeeded() || run.code == kattis_legal) return true;
        if (helpers_.toolchain().can_fork() || is_time_out(run))
            return ++time_outs_ < most_walker_time_outs;
        replies[nth].status = std::min(replies[nth].status, input::Reply::Status::failed_check);
        return true;
    });
    return replies;
}

bool Validators::can_check() {
    return walker() || std::ranges::any_of(bundle_.validators, [&](const Code& code) {
               return helpers_.built(code, Build::plain).helper != nullptr;
           });
}

// An input is legal if it would be in some group.
std::optional<Validators::Objection> Validators::objection_of(const Code& code, Helper& helper,
                                                              std::string_view input) {
    judge::Run run;
    for (int group = 0; group < std::max<int>(1, std::ssize(bundle_.groups)); ++group) {
        run = helper.run_one({input, arguments_for(code, bundle_.group(group))}, validator_ms);
        const bool allows =
            run.succeeded() ? bundle_.convention == Convention::testlib : run.code == kattis_legal;
        if (allows || run.ending == judge::Ending::unsupported) return std::nullopt;
    }
    const std::string words = run.errors + run.output;
    return Objection{refusal_by(code), trimmed(words).empty()
                                           ? how_it_failed(run).english
                                           : printable(lines_of(trimmed(words)).back(), 300)};
}

Validators::Objections Validators::objections(std::span<const std::string_view> inputs,
                                              bool is_strict) {
    Objections objections(inputs.size());
    for (const Code& code : bundle_.validators) {
        std::vector<input::Reply> replies(inputs.size());
        if (const input::Walker walk = &code == walkable() ? walker() : nullptr) {
            std::vector<input::Request> requests;
            for (const std::string_view input : inputs)
                requests.push_back(input::Shape::tracing(input, input::Listing::none));
            replies = walk(std::move(requests));
        }
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const input::Reply& reply = replies[index];
            if (objections[index] || (reply.is_valid() && !is_strict)) continue;
            if (const auto& real = helpers_.built(code, Build::plain).helper) {
                objections[index] = objection_of(code, *real, inputs[index]);
            } else if (!reply.is_valid() && reply.status != input::Reply::Status::crashed) {
                objections[index] = {refusal_by(code),
                                     formatted("it stops at line {}", reply.lines + 1)};
            }
        }
    }
    return objections;
}

std::string Validators::tidied(std::string_view text) {
    if (bundle_.is_output_only || !can_check())
        return source_from("", Syntax::other, std::string(text)).text;
    if (!objections({&text, 1})[0]) return std::string(text);
    std::string tidy = tidied_input(text);
    const std::string_view input = tidy;
    if (const auto objection = objections({&input, 1})[0]) {
        throw Failure(say("the problem's validator refuses this input: {0}",
                          "문제의 validator가 이 입력을 거부했습니다: {0}", objection->words));
    }
    return tidy;
}

std::string tidied_input(std::string_view text) {
    return judge::without_trailing_blanks(source_from("", Syntax::other, std::string(text)).text) +
           '\n';
}

}  // namespace unstuck::problems
