#include "kit/picture/scene.hpp"

#include <algorithm>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

#include "base/format.hpp"

namespace unstuck {
namespace {

Text own_plan_verdict(const Play& play, const Text& result) {
    const std::optional<Foul>& foul = play.replay.foul;
    if (!foul) {
        return say("Your plan is legal and scores {0}. {1}",
                   "입력한 풀이는 규칙에 맞고 점수는 {0}입니다. {1}", play.replay.score, result);
    }
    if (!foul->move) {
        return say("Your plan is unfinished: {0}.", "입력한 풀이가 끝나지 않았습니다: {0}.",
                   foul->reason);
    }
    std::vector<std::string> numbers;
    for (const int number : play.plan[*foul->move]) numbers.push_back(std::to_string(number + 1LL));
    return say("Move {0} ({1}) is illegal: {2}.", "{0}번째 동작({1})은 규칙에 어긋납니다: {2}.",
               *foul->move + 1, joined(numbers, " "), foul->reason);
}

Text solver_verdict(const Outcome& outcome, const Text& result) {
    if (outcome.answer) return say("Answer: {0}. {1}", "답: {0}. {1}", *outcome.answer, result);
    if (!outcome.upper) {
        return say("Stopped before a proof, with no plan found. Any plan scores at least {0}.",
                   "증명을 마치기 전에 멈췄고 풀이는 찾지 못했습니다. 풀이가 있다면 점수는 {0} "
                   "이상입니다.",
                   outcome.lower.value_or(0));
    }
    return say(
        "Stopped before a proof: the answer is from {0} to {1}. Shown is the plan found so far. "
        "{2}",
        "증명을 마치기 전에 멈췄습니다. 답은 {0} 이상 {1} 이하입니다. 지금까지 찾은 풀이를 보여 "
        "줍니다. {2}",
        outcome.lower.value_or(0), *outcome.upper, result);
}

// Whether a sample in the legend explains a figure.
bool stands_for(const Piece& sample, const Piece& piece) {
    return sample.tag.empty() ? sample.look == piece.look : !piece.tag.empty();
}
bool stands_for(const Route& sample, const Route& route) {
    return sample.stroke == route.stroke && sample.ink == route.ink;
}
bool stands_for(const Label& sample, const Label& label) { return sample.ink == label.ink; }
bool stands_for(const auto& sample, const auto& figure) {
    return std::is_same_v<decltype(sample), decltype(figure)>;
}

}  // namespace

std::vector<Text> Scene::omissions() const {
    std::vector<Text> all = undrawn;
    all.insert(all.end(), untold.begin(), untold.end());
    return all;
}

Play choose_play(const Case& checked, const SceneRequest& request) {
    if (request.own_plan)
        return {*request.own_plan, std::nullopt, checked.replay(*request.own_plan)};
    Answer answer = checked.solve(request.search);
    const Outcome outcome = static_cast<const Outcome&>(answer);
    return {std::move(answer.plan), outcome};
}

void conclude(Scene& scene, const Play& play, const Text& result, Drawing drawing) {
    scene.stopped = play.outcome && play.outcome->status == Status::stopped;
    const bool falls_short = scene.stopped || play.answer() == no_plan;
    const Ink ink = play.replay.foul ? Ink::bad : falls_short ? Ink::accent : Ink::good;
    scene.steps.push_back(
        {play.outcome ? solver_verdict(*play.outcome, result) : own_plan_verdict(play, result),
         std::move(drawing), ink});
}

Scene single_step(Scene scene, std::size_t step) {
    Frame frame = std::move(scene.steps.at(step));
    std::erase_if(scene.legend, [&](const LegendEntry& entry) {
        return std::ranges::none_of(frame.drawing, [&](const Figure& figure) {
            return std::visit([](const auto&... both) { return stands_for(both...); }, entry.sample,
                              figure);
        });
    });
    return {.artwork = scene.artwork,
            .poster = frame.drawing,
            .legend = std::move(scene.legend),
            .steps = {frame},
            .undrawn = std::move(scene.undrawn),
            .stopped = scene.stopped};
}

std::string numbered_list(std::span<const int> items, std::size_t most) {
    std::vector<std::string> parts;
    for (const int item : items) {
        if (parts.size() == most) return joined(parts, ", ") + ", ...";
        parts.push_back(std::to_string(item + 1));
    }
    return joined(parts, ", ");
}

}  // namespace unstuck
