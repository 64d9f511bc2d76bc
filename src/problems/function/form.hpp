// What every walk over a function's arguments needs, worked out once.
#pragma once

#include <string>
#include <vector>

#include "problems/function/ranges.hpp"

namespace unstuck::functions {

struct Form {
    Form(Constraints given, Schema parameters);
    Form(const Form&) = delete;  // it points into itself
    Form& operator=(const Form&) = delete;

    Constraints constraints;
    Schema schema;
    Ranges ranges;
    Constraints unsure;      // those that drawing a value does not ensure
    std::vector<int> order;  // in which the parameters are drawn
    std::vector<std::string> alphabets;
    std::vector<const Constraint*> sources;  // those that say what a value is taken from
};

}  // namespace unstuck::functions
