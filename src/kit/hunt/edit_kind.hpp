#pragma once

namespace unstuck {

// The kinds of small change to a program. A known mistake names the one that usually mends it.
enum class EditKind {
    other,
    comparison,  // < for <=
    bound,       // a number or a limit, off by one
    variable,    // another variable, or a constant
    capacity,    // a longer array or a wider type
    removal,
    move,
    insertion,
};

}  // namespace unstuck
