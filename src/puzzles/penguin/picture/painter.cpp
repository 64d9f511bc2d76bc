#include "puzzles/penguin/picture/painter.hpp"

#include <algorithm>
#include <string>

#include "base/format.hpp"

namespace unstuck::penguin::picture {
namespace {

constexpr Look slab(std::string_view art, std::string_view pattern, Ink ink) {
    return {art, pattern, ink, 22, 15, 0, true};
}

constexpr Look whole_ice = slab("ice", "[{}]", Ink::plain);
constexpr Look broken_ice = slab("ice-broken", "/{}/", Ink::faint);
constexpr Look fallen_ice = slab("ice-fallen", "({})", Ink::bad);
constexpr Look forbidden_ice = slab("ice-forbidden", "!{}!", Ink::bad);
constexpr Look whole_support = slab("support", "<{}>", Ink::accent);
constexpr Look broken_support = slab("support-broken", "/<{}>/", Ink::faint);
constexpr Look whole_run = slab("ice-run", "[{}]", Ink::plain);
constexpr Look broken_run = slab("ice-run-broken", "/{}/", Ink::faint);
constexpr Look the_penguin{"penguin", "P", Ink::good, 22, 26};

// Below the centre of a node.
constexpr int hidden_drop = 30;
constexpr int fork_drop = 43;
constexpr int distance_drop = -27;

bool is_gone(const Node& node, const NodeState& state) {
    return state.broken + state.fallen == node.blocks;
}

const Look& look_of(const Node& node, const NodeState& state) {
    if (state.illegal) return forbidden_ice;
    const bool gone = is_gone(node, state);
    if (gone && state.broken == 0) return fallen_ice;
    if (node.is_run()) return state.broken > 0 ? broken_run : whole_run;
    if (node.is_support) return gone ? broken_support : whole_support;
    return gone ? broken_ice : whole_ice;
}

Route link_to(const Node& node, const Node& parent, Stroke stroke, Ink ink) {
    const int fork = parent.at.y + fork_drop;
    if (node.at.x == parent.at.x) return {{parent.at, {node.at.x, fork}, node.at}, stroke, ink};
    return {{parent.at, {parent.at.x, fork}, {node.at.x, fork}, node.at}, stroke, ink};
}

void draw_node(Drawing& drawing, const Node& node, const NodeState& state) {
    const auto note = [&](int drop, const Text& text, Ink ink) {
        drawing.emplace_back(
            Label{{node.at.x + column_pixels, node.at.y + drop}, text, Anchor::start, ink});
    };
    drawing.emplace_back(
        Piece{node.at, &look_of(node, state),
              node.is_run() ? formatted("x{}", node.blocks) : std::to_string(node.block + 1),
              state.blow > 0 ? std::to_string(state.blow) : ""});
    if (node.hidden > state.hidden_gone) {
        note(hidden_drop, verbatim(formatted("+{}", node.hidden - state.hidden_gone)), Ink::faint);
    }
    if (node.is_support && state.measured) {
        note(distance_drop, verbatim(formatted("d={}", node.distance)),
             state.link == Ink::good ? Ink::good : Ink::faint);
    }
}

}  // namespace

Drawing draw_ice(const Outline& outline, std::span<const NodeState> states) {
    const std::vector<Node>& nodes = outline.nodes();
    Drawing drawing;
    // Marked links go on top, where they share a stretch with others.
    for (const Ink ink : {Ink::plain, Ink::good, Ink::accent}) {
        for (int node = 1; node < std::ssize(nodes); ++node) {
            if (states[node].link != ink) continue;
            drawing.emplace_back(link_to(nodes[node], nodes[nodes[node].parent],
                                         ink == Ink::plain ? Stroke::thin : Stroke::bold, ink));
        }
    }
    for (int node = 0; node < std::ssize(nodes); ++node)
        draw_node(drawing, nodes[node], states[node]);
    drawing.emplace_back(Piece{{nodes[0].at.x, nodes[0].at.y - 40}, &the_penguin});
    return drawing;
}

std::vector<LegendEntry> ice_legend(const Outline& outline, std::span<const NodeState> states) {
    std::vector<LegendEntry> legend{
        {Piece{{}, &the_penguin}, {"the penguin, on block P", "P번 블록 위의 펭귄"}},
        {Piece{{}, &whole_ice, "n"}, {"ice", "얼음"}},
        {Piece{{}, &whole_support, "n"},
         {"support, d links from the penguin", "지지대(d는 펭귄까지의 거리)"}},
        {Piece{{}, &broken_ice, "n"}, {"broken", "깬 블록"}}};
    const auto add_if = [&](const auto& items, const auto& holds, const LegendEntry& entry) {
        if (std::ranges::any_of(items, holds)) legend.push_back(entry);
    };
    add_if(states, &NodeState::blow,
           {Piece{{}, &broken_ice, "", "1"}, {"order of breaking", "깨는 순서"}});
    add_if(states, &NodeState::illegal,
           {Piece{{}, &forbidden_ice, "n"}, {"the illegal blow", "깰 수 없는 블록"}});
    add_if(states, &NodeState::fallen, {Piece{{}, &fallen_ice, "n"}, {"fallen", "떨어진 블록"}});
    add_if(
        states, [](const NodeState& state) { return state.link == Ink::good; },
        {Route{{{-12, 0}, {12, 0}}, Stroke::bold, Ink::good}, {"path that stays", "남기는 경로"}});
    add_if(outline.nodes(), &Node::is_run,
           {Piece{{}, &whole_run, "xk"}, {"blocks in a row: x9 is nine", "줄지은 블록(x9는 9개)"}});
    add_if(outline.nodes(), &Node::hidden,
           {Label{{}, verbatim("+k"), Anchor::middle, Ink::faint},
            {"k more blocks hang here", "여기에 달린 블록 k개"}});
    return legend;
}

}  // namespace unstuck::penguin::picture
