// The scene of the hammering: the tree, the two paths that stay, and the blows in order.
#include "puzzles/penguin/picture/story.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "kit/assets.hpp"
#include "puzzles/penguin/picture/branches.hpp"
#include "puzzles/penguin/picture/painter.hpp"
#include "puzzles/penguin/picture/walk.hpp"
#include "puzzles/penguin/rules/referee.hpp"

namespace unstuck::penguin::picture {
namespace {

constexpr std::size_t most_single_blows = 60;
constexpr std::size_t groups_of_blows = 10;

// Follows legal blows on the outline.
class BrokenBlocks {
public:
    // The solver's blows drop nothing, which saves the referee's memory on a huge case.
    BrokenBlocks(const Ice& ice, const Outline& outline, bool blocks_may_fall)
        : outline_(outline), states_(outline.nodes().size()) {
        if (blocks_may_fall) referee_.emplace(ice);
    }

    std::vector<NodeState>& states() { return states_; }

    // Returns the blocks that fall.
    std::vector<int> hammer(std::span<const int> blows) {
        std::vector<int> fallen;
        for (const int block : blows) {
            ++count_of(block, &NodeState::broken);
            if (!referee_) continue;
            referee_->hammer(block);
            fallen.insert(fallen.end(), referee_->just_fallen().begin(),
                          referee_->just_fallen().end());
        }
        for (const int block : fallen) ++count_of(block, &NodeState::fallen);
        return fallen;
    }

private:
    int& count_of(int block, int NodeState::* fate) {
        NodeState& state = states_[outline_.node_of(block)];
        return outline_.hides(block) ? state.hidden_gone : state.*fate;
    }

    const Outline& outline_;
    std::vector<NodeState> states_;
    std::optional<Referee> referee_;
};

Text blows_text(const Ice& ice, std::span<const int> blows, std::span<const int> fallen) {
    Text text = say("Break {0} blocks: {1}", "블록 {0}개를 깹니다: {1}",
                    with_commas(std::ssize(blows)), numbered_list(blows, 4));
    if (blows.size() == 1) {
        text =
            say("Break {1} {0}.", "{0}번 {1} 깹니다.", blows[0] + 1,
                blows[0] < ice.supports() ? Text{"support", "지지대를"} : Text{"block", "블록을"});
    } else if (blows.size() <= 4) {
        text = text + verbatim(".");
    }
    if (fallen.empty()) return text;
    return text + say(" That drops {0} ({2}), for no score.",
                      " 블록 {1}개({2})가 떨어지며, 떨어진 블록은 세지 않습니다.",
                      counted(std::ssize(fallen), "block"), with_commas(std::ssize(fallen)),
                      numbered_list(fallen, 6));
}

void tell_kept_paths(Scene& scene, const Outline& outline, std::vector<NodeState>& states) {
    std::vector<Text> paths;
    for (const int support : {outline.supports()[0], outline.supports()[1]}) {
        for (const int node : outline.path_from(support)) states[node].link = Ink::good;
        const Node& end = outline.nodes()[support];
        paths.push_back(say("{0} (distance d{2} = {1})", "{0}번(거리 d{2} = {1})", end.block + 1,
                            with_commas(end.distance), paths.size() + 1));
    }
    scene.steps.push_back(
        {say("Keep the paths to the two nearest supports, {0} and {1}. Break the rest from the "
             "outside in, so that nothing falls.",
             "가장 가까운 두 지지대 {0}, {1}까지의 경로를 남깁니다. 나머지는 떨어지지 않도록 "
             "바깥쪽부터 깹니다.",
             paths[0], paths[1]),
         draw_ice(outline, states)});
}

void tell_blows(Scene& scene, const Ice& ice, const Outline& outline, std::span<const int> blows,
                BrokenBlocks& broken) {
    const bool singly = blows.size() <= most_single_blows;
    const std::size_t group = singly ? 1 : (blows.size() + groups_of_blows - 1) / groups_of_blows;
    for (std::size_t done = 0; done < blows.size(); done += group) {
        const std::span<const int> next = blows.subspan(done, std::min(group, blows.size() - done));
        const std::vector<int> fallen = broken.hammer(next);
        const int node = outline.node_of(next[0]);
        if (singly && !outline.hides(next[0]) && !outline.nodes()[node].is_run()) {
            broken.states()[node].blow = static_cast<int>(done) + 1;
        }
        scene.steps.push_back({blows_text(ice, next, fallen), draw_ice(outline, broken.states())});
    }
    if (singly) return;
    scene.untold.push_back(say("The {0} blows are told in groups.",
                               "망치질이 {0}회라서 묶어서 설명합니다.",
                               with_commas(std::ssize(blows))));
}

void note_folding(Scene& scene, const Ice& ice, const Outline& outline) {
    const auto drawn =
        std::ssize(outline.nodes()) - std::ranges::count_if(outline.nodes(), &Node::is_run);
    if (drawn == ice.blocks()) return;
    scene.undrawn.push_back(
        say("Drawn: {0} of {1} blocks. The rest are counted where they hang.",
            "블록 {1}개 중 {0}개만 그렸고, 나머지는 달린 자리에 개수만 적었습니다.", drawn,
            with_commas(ice.blocks())));
    if (std::ssize(outline.supports()) == ice.supports()) return;
    scene.undrawn.push_back(say("Only the branches of the nearest {0} of {1} supports are shown.",
                                "지지대 {1}개 중 가까운 {0}개의 가지만 나옵니다.",
                                outline.supports().size(), with_commas(ice.supports())));
}

Text result_text(const Ice& ice, const Outline& outline, const Play& play) {
    if (play.answer()) {
        return say(
            "Of the N blocks, the penguin's stays, and so do the d1 and d2 on the way to the two "
            "nearest supports: {0}.",
            "블록 N개 중 펭귄의 블록과, 가장 가까운 두 지지대까지의 d1개와 d2개를 남깁니다: {0}.",
            sum_text(ice, outline));
    }
    if (play.outcome) return {"No block is broken yet.", "아직 깬 블록이 없습니다."};
    return say("With N blocks and the two nearest supports d1 and d2 links away, the most is {0}.",
               "블록이 N개이고 가장 가까운 두 지지대까지의 거리가 d1, d2일 때 최댓값: {0}.",
               sum_text(ice, outline));
}

void tell_play(Scene& scene, const Ice& ice, const Outline& outline, const Play& play) {
    BrokenBlocks broken(ice, outline, !play.outcome);
    std::vector<NodeState>& states = broken.states();
    scene.steps.push_back(
        {say("The penguin stands on block P = {0}, one of N = {1}. Blocks 1 to {2} are supports.",
             "블록은 N = {1}개이고 펭귄은 P = {0}번에 있습니다. 1번부터 {2}번까지가 지지대입니다.",
             ice.penguin() + 1, with_commas(ice.blocks()), ice.supports()),
         draw_ice(outline, std::vector<NodeState>(states.size(), {.measured = false}))});
    if (play.answer()) tell_kept_paths(scene, outline, states);
    tell_blows(scene, ice, outline, std::span(play.plan.numbers).first(play.legal_moves()), broken);
    if (play.has_illegal_move()) {
        const int block = play.plan.numbers[play.legal_moves()];
        const bool drawn = block >= 0 && block < ice.blocks() && !outline.hides(block);
        if (drawn) states[outline.node_of(block)].illegal = true;
    }
    conclude(scene, play, result_text(ice, outline, play), draw_ice(outline, states));

    // The poster counts the hidden blocks as they were at the start.
    for (NodeState& state : states) state.hidden_gone = 0;
    scene.poster = draw_ice(outline, states);
    scene.legend = ice_legend(outline, states);
}

}  // namespace

Scene illustrate(const Ice& ice, const Play& play, const SceneRequest& request) {
    const Outline outline(ice, std::span(play.plan.numbers).first(play.legal_moves()));

    Scene scene{.artwork = asset("src/puzzles/penguin/assets/artwork.svg"),
                .task = {"The penguin's block stays up while two supports are connected to it. "
                         "Break as many blocks as possible without dropping it.",
                         "펭귄의 블록은 지지대 둘과 이어져 있어야 버팁니다. 펭귄을 떨어뜨리지 않고 "
                         "블록을 최대한 많이 깨야 합니다."},
                .table = branch_table(outline)};
    note_folding(scene, ice, outline);
    tell_play(scene, ice, outline, play);
    if (play.answer()) {
        scene.reasons.push_back(
            {"The penguin needs two supports, and their paths share no block but its own. So its "
             "block and two whole paths must stay, and no two paths are shorter than these.",
             "펭귄에게는 지지대 둘이 필요하고, 두 경로는 펭귄의 블록에서만 만납니다. 그래서 펭귄의 "
             "블록과 경로 둘은 통째로 남아야 하는데, 이보다 짧은 두 경로는 없습니다."});
    }
    if (request.with_search) scene.search = walk_view(ice, outline);
    return scene;
}

}  // namespace unstuck::penguin::picture
