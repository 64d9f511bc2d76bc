// Counting and parity bounds.
#pragma once

#include <span>

#include "unstuck/eggs.hpp"

namespace unstuck::eggs::search {

struct WholeEgg : Egg {
    bool has_turn;
};

// False proves that no game breaks `wanted` of the whole eggs of a position, which must come
// heaviest first. O(N log N).
//
// Counting: an egg's own turn costs it at most the heaviest other weight. The rest of its
// durability, its need, must come from the turns of others, and each turn serves one target. So the
// eggs that break need no more turns, and no more weight, than are left. If the cheapest k in
// either respect do not fit, no k eggs break.
//
// Parity: an egg that takes as many collisions to break against the lightest other egg as against
// the heaviest has exactly that many. Each hit is two collisions, so if every egg's count is forced
// and their sum is odd, not all of them break.
bool may_break(std::span<const WholeEgg> whole, int wanted);

// Whether the parity argument applies to a tray.
bool has_odd_collisions(std::span<const Egg> eggs);

// The most eggs of a tray that may break, by those two arguments.
int counting_bound(std::span<const Egg> eggs);

}  // namespace unstuck::eggs::search
