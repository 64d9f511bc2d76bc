#include "puzzles/penguin/picture/playfield.hpp"

#include "base/format.hpp"
#include "base/number_writer.hpp"
#include "puzzles/penguin/picture/painter.hpp"
#include "puzzles/penguin/rules/referee.hpp"

namespace unstuck::penguin::picture {
namespace {

Spot spot_of(const Node& node) { return {node.at, 27, 20}; }

// The input with a new block, numbered `added`, that hangs from `parent`.
std::string with_block(const Ice& ice, int added, int parent) {
    const auto number = [&](int block) { return block + (block >= added ? 2 : 1); };
    NumberWriter out;
    out.line({ice.blocks() + 1, ice.supports() + (added <= ice.supports() ? 1 : 0),
              number(ice.penguin())});
    for (int block = 0; block < ice.blocks(); ++block) {
        if (block != ice.penguin()) out.line({number(ice.inward(block)), number(block)});
    }
    out.line({number(parent), added + 1});
    return out.take();
}

std::string without_leaf(const Ice& ice, int leaf) {
    const auto number = [&](int block) { return block + (block > leaf ? 0 : 1); };
    NumberWriter out;
    out.line({ice.blocks() - 1, ice.supports() - (leaf < ice.supports() ? 1 : 0),
              number(ice.penguin())});
    for (int block = 0; block < ice.blocks(); ++block) {
        if (block == ice.penguin() || block == leaf) continue;
        out.line({number(ice.inward(block)), number(block)});
    }
    return out.take();
}

}  // namespace

Playfield next_moves(const Ice& ice, std::span<const int> blows) {
    const Outline outline(ice, {});
    if (std::ssize(outline.nodes()) < ice.blocks()) return {};
    std::vector<NodeState> states(outline.nodes().size());
    Referee referee(ice);
    for (int blow = 0; blow < std::ssize(blows); ++blow) {
        referee.hammer(blows[blow]);
        states[outline.node_of(blows[blow])] = {.broken = 1, .blow = blow + 1};
        for (const int block : referee.just_fallen()) states[outline.node_of(block)].fallen = 1;
    }
    Playfield field{draw_ice(outline, states), {"Choose a block to break.", "깰 블록을 고르세요."}};
    bool can_go_on = false;
    for (const Node& node : outline.nodes()) {
        const NodeState& state = states[outline.node_of(node.block)];
        if (state.broken + state.fallen > 0) continue;
        can_go_on = can_go_on || !Referee(referee).hammer(node.block);
        field.choices.push_back({say("Break block {0}", "{0}번 블록 깨기", node.block + 1),
                                 spot_of(node),
                                 {node.block}});
    }
    if (can_go_on) return field;
    return {field.drawing,
            {"One more blow would drop the penguin.", "하나라도 더 깨면 펭귄이 떨어집니다."}};
}

Playfield edits(const Ice& ice) {
    const Outline outline(ice, {});
    if (std::ssize(outline.nodes()) < ice.blocks()) return {};
    Playfield field{draw_ice(outline, std::vector<NodeState>(outline.nodes().size())),
                    {"Choose a block to hang a new one from it, or a × to remove the block above.",
                     "블록을 고르면 새 블록이 달리고, ×를 고르면 그 위의 블록이 없어집니다."}};
    for (const Node& node : outline.nodes()) {
        field.choices.push_back({.label = say("Hang a block from block {0}",
                                              "{0}번 블록에 새 블록 달기", node.block + 1),
                                 .spot = spot_of(node),
                                 .input = with_block(ice, ice.blocks(), node.block)});
        if (!node.children.empty()) continue;
        const Point below{node.at.x, node.at.y + 36};
        field.drawing.emplace_back(Label{below, verbatim("×"), Anchor::middle, Ink::bad});
        field.choices.push_back(
            {.label = say("Remove block {0}", "{0}번 블록 빼기", node.block + 1),
             .spot = Spot{below, 14, 13},
             .input = without_leaf(ice, node.block)});
    }
    field.choices.push_back({.label = {"Add a support", "지지대 추가"},
                             .input = with_block(ice, ice.supports(), ice.penguin())});
    return field;
}

}  // namespace unstuck::penguin::picture
