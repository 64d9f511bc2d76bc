// Value symmetry. The damage that an egg takes is always a sum of weights, so durabilities with no
// such sum between them break at the same hit and may be treated as one.
#pragma once

#include <span>
#include <vector>

#include "unstuck/eggs.hpp"

namespace unstuck::eggs::search {

class DamageLevels {
public:
    explicit DamageLevels(std::span<const Egg> eggs);

    // The least sum of weights that breaks this durability, or the durability itself where the
    // sums are too many to list.
    [[nodiscard]] int rounded_up(int durability) const;

private:
    std::vector<int> sums_;  // rising, and with none missing up to the last
};

}  // namespace unstuck::eggs::search
