#include "judge/evidence.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace unstuck::judge {

void add_loss(std::vector<Loss>& losses, const Loss& loss) {
    const auto same = std::ranges::find_if(losses, [&](const Loss& other) {
        return other.id == loss.id && other.cause.english == loss.cause.english;
    });
    if (same != losses.end()) {
        same->count += loss.count;
    } else if (loss.count > 0) {
        losses.push_back(loss);
    }
}

void Evidence::add(const Test& test) {
    ++by_origin[test.origin];
    without_answer += test.has_answer ? 0 : 1;
    largest_input_bytes = std::max<std::int64_t>(largest_input_bytes, std::ssize(test.input));
}

std::int64_t Evidence::tests() const {
    std::int64_t total = 0;
    for (const auto& [origin, count] : by_origin) total += count;
    return total;
}

std::int64_t Evidence::dropped() const {
    std::int64_t total = 0;
    for (const Loss& loss : losses) total += loss.count;
    return total;
}

// A problem that offers two samples has been covered by two. One that offers a hundred inputs and
// delivers two has not. Many tests stand by themselves, whatever else was lost.
std::optional<Accepted> Accepted::on(const Evidence& evidence) {
    constexpr std::int64_t many = 20;
    const std::int64_t needed = std::clamp<std::int64_t>(evidence.dropped(), 1, many);
    return evidence.answered() >= needed ? std::optional(Accepted()) : std::nullopt;
}

Text shortfall_of(const Evidence& evidence, const std::vector<Remark>& caveats) {
    Text text =
        evidence.answered() == 0
            ? Text{"no verdict: there was no test with a trusted answer.",
                   "채점하지 못했습니다. 답을 믿을 수 있는 테스트가 하나도 없습니다."}
            : say("no verdict: it passed {0}, which is too few beside those left out.",
                  "채점하지 못했습니다. 통과한 테스트 {1}개는 빠진 입력에 비해 너무 적습니다.",
                  counted(evidence.answered(), "test"), evidence.answered());
    for (const Loss& loss : evidence.losses) text = text + verbatim(" ") + warning_of(loss).text;
    for (const Remark& caveat : caveats) {
        if (caveat.kind == RemarkKind::few_answers || caveat.kind == RemarkKind::missing_tool)
            text = text + verbatim(" ") + caveat.text;
    }
    return text;
}

Remark warning_of(const Loss& loss) {
    return {loss.id, say("{0} {1} left out: {3}.", "입력 {2}개를 뺐습니다: {3}.",
                         counted(loss.count, "input"), loss.count == 1 ? "was" : "were", loss.count,
                         loss.cause)};
}

}  // namespace unstuck::judge
