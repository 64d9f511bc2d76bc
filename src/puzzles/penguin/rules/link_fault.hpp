#pragma once

#include <functional>

#include "unstuck/penguin.hpp"

namespace unstuck::penguin {

struct LinkFault {
    int link;  // its place among the links
    Text cause;
};

// Says what is wrong with N - 1 links that the peel refused. next_link gives them in order.
LinkFault find_link_fault(int blocks, int supports, int penguin,
                          const std::function<Link()>& next_link);

}  // namespace unstuck::penguin
