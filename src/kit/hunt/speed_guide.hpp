#pragma once

#include <string>
#include <vector>

#include "unstuck/text.hpp"

namespace unstuck {

// Tells a slow method from a slow step: inputs of one kind and rising size, and the advice to give.
struct SpeedGuide {
    struct Step {
        std::string input;
        Text size;          // a phrase: "7 eggs"
        double plain_work;  // in any unit
    };

    std::vector<Step> steps;
    Text if_steeper;  // when a program's time grows faster than the plain method's work
    Text otherwise;
};

}  // namespace unstuck
