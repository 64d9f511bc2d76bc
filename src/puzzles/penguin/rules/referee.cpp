// A blow splits its part of the ice into one piece for each neighbour. A branch has one support at
// most, so a piece further out is held exactly when its first block is `carrying`. The inner piece
// keeps whatever held it, unless that was the support behind the broken block.
#include "puzzles/penguin/rules/referee.hpp"

#include <cstddef>

#include "base/format.hpp"
#include "base/huge_pages.hpp"

namespace unstuck::penguin {

Referee::Referee(const Ice& ice) : ice_(ice), supports_reaching_penguin_(ice.supports()) {
    reserve_on_huge_pages(state_, ice.blocks());
    reserve_on_huge_pages(first_outward_, ice.blocks());
    reserve_on_huge_pages(next_sibling_, ice.blocks());
    state_.resize(ice.blocks(), State::hanging);
    first_outward_.resize(ice.blocks(), -1);
    next_sibling_.resize(ice.blocks(), -1);
    const int penguin = ice.penguin();
    for (int block = 0; block < ice.blocks(); ++block) {
        if (block == penguin) continue;
        int& first = first_outward_[ice.inward(block)];
        next_sibling_[block] = first;
        first = block;
    }
    for (int support = 0; support < ice.supports(); ++support) {
        for (int block = support; block != penguin; block = ice.inward(block)) {
            state_[block] = State::carrying;
        }
    }
}

std::optional<Text> Referee::hammer(int block) {
    just_fallen_.clear();
    if (block < 0 || block >= ice_.blocks()) {
        return say("there is no block {0}", "{0}번 블록은 없습니다", block + 1LL);
    }
    if (block == ice_.penguin()) {
        return say("the penguin stands on block {0}", "{0}번 블록에는 펭귄이 있습니다", block + 1);
    }
    if (state_[block] == State::broken) {
        return say("block {0} is already broken", "{0}번 블록은 이미 깼습니다", block + 1);
    }
    if (state_[block] == State::fallen) {
        return say("block {0} has already fallen", "{0}번 블록은 이미 떨어졌습니다", block + 1);
    }

    const bool was_carrying = state_[block] == State::carrying;
    state_[block] = State::broken;
    for (int next = first_outward_[block]; next >= 0; next = next_sibling_[next]) {
        if (state_[next] == State::hanging) drop_outwards_from(next);
    }
    if (was_carrying) cut_support_above(block);
    if (supports_reaching_penguin_ >= 2) return std::nullopt;
    return say("breaking block {0} drops the penguin: only one support still reaches it",
               "{0}번 블록을 깨면 펭귄과 이어진 지지대가 하나뿐이라 펭귄이 떨어집니다", block + 1);
}

void Referee::cut_support_above(int block) {
    int innermost = block;
    int next = ice_.inward(block);
    for (; next != ice_.penguin() && is_up(next); next = ice_.inward(next)) {
        state_[next] = State::hanging;
        innermost = next;
    }
    if (next == ice_.penguin()) {
        --supports_reaching_penguin_;  // the piece hangs on through the penguin's block
    } else if (innermost != block) {
        drop_outwards_from(innermost);
    }
}

void Referee::drop_outwards_from(int block) {
    std::size_t spread = just_fallen_.size();
    just_fallen_.push_back(block);
    for (; spread < just_fallen_.size(); ++spread) {
        const int falling = just_fallen_[spread];
        state_[falling] = State::fallen;
        for (int next = first_outward_[falling]; next >= 0; next = next_sibling_[next]) {
            if (is_up(next)) just_fallen_.push_back(next);
        }
    }
}

Replay replay(const Ice& ice, std::span<const int> blows) {
    Referee referee(ice);
    for (std::size_t move = 0; move < blows.size(); ++move) {
        if (std::optional<Text> reason = referee.hammer(blows[move])) {
            return {static_cast<int>(move), Foul{move, *reason}};
        }
    }
    return {static_cast<int>(blows.size())};
}

}  // namespace unstuck::penguin
