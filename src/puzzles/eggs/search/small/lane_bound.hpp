// The counting bound for up to eight eggs, for all targets of a turn at once, one to a vector lane.
//
// An egg's own turn costs it at most the heaviest other weight; the rest, its need, must come from
// the turns of others. An egg that all of those together cannot break is safe. The eggs that do
// break share three scarce things, and no k eggs break unless the k cheapest shares fit in each:
//  - Turns. A turn serves one target, and serves nobody when it is spent on a safe egg. So an egg
//    either makes do with the heaviest unsafe target, or pays its own turn for a heavier one.
//  - The weight of those turns, in the same way.
//  - The heaviest egg. Each egg that cannot break without it must collide with it, and it
//    outlasts all of those collisions but one.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "unstuck/eggs.hpp"

namespace unstuck::eggs::search {

inline constexpr int lane_count = 8;
// Sums of a whole tray's values stay within 16 bits.
inline constexpr int largest_lane_value = 2'000;

// One SSE2 or NEON register. A comparison gives -1 in the lanes where it holds, else 0.
using Lanes = std::int16_t __attribute__((vector_size(2 * lane_count)));
using LanesPerEgg = std::array<Lanes, lane_count>;

inline constexpr Lanes lane_numbers = {0, 1, 2, 3, 4, 5, 6, 7};

inline Lanes every_lane(int value) { return Lanes{} + static_cast<std::int16_t>(value); }
inline Lanes only_lane(int lane) { return lane_numbers == every_lane(lane); }

// The position after a turn, with the lane as its target.
struct Outlook {
    Lanes broken{};
    Lanes reachable{};  // no game from there ends with more eggs broken
    Lanes safe{};       // bit e: no game from there breaks egg e, which is whole
};

class LaneBound {
public:
    explicit LaneBound(std::span<const Egg> eggs);

    // Lane e of `left` is the remaining durability of egg e, or 0 past the last egg.
    [[nodiscard]] Outlook look_ahead(Lanes left, int held) const;

private:
    int count_;
    Lanes weights_{};
    LanesPerEgg weight_of_{};
    std::array<std::array<int, lane_count>, lane_count> later_heaviest_first_{};
};

}  // namespace unstuck::eggs::search
