#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "unstuck/penguin.hpp"

namespace unstuck::penguin {

// The referee: ice under the hammer, by the rules as stated. All blows together take O(N).
class Referee {
public:
    explicit Referee(const Ice& ice);

    // Why the blow is illegal; after that the referee takes no more blows.
    std::optional<Text> hammer(int block);

    // The blocks that the latest blow dropped.
    [[nodiscard]] std::span<const int> just_fallen() const { return just_fallen_; }

private:
    enum class State : std::uint8_t {
        hanging,   // up, with no support further out
        carrying,  // up, and connected outwards to a support, or one itself
        broken,
        fallen,
    };

    [[nodiscard]] bool is_up(int block) const { return state_[block] <= State::carrying; }
    void cut_support_above(int block);
    void drop_outwards_from(int block);

    Ice ice_;
    std::vector<State> state_;
    // Each block's outward neighbours, as a list through these two; -1 ends it.
    std::vector<int> first_outward_;
    std::vector<int> next_sibling_;
    std::vector<int> just_fallen_;
    int supports_reaching_penguin_;
};

}  // namespace unstuck::penguin
