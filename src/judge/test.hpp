// Tests, and those that were meant to be but could not be had.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "kit/hunt/cost.hpp"
#include "source/remark.hpp"

namespace unstuck::judge {

enum class Origin {
    hunt,  // a built-in puzzle's own
    sample,
    test,
    generator,
    validator,    // made by us, from the problem's validator
    inferred,     // made by us, from what a statement seems to allow
    constraints,  // made by us, from constraints that the user has vouched for
};

// Nobody has said that such an input is legal, so a failure on it is only doubtful.
inline bool is_made_up(Origin origin) {
    return origin == Origin::validator || origin == Origin::inferred;
}

struct Test {
    std::string input;
    std::string answer;
    Origin origin = Origin::hunt;
    Cost cost = Cost::tiny;
    Text purpose{};          // a phrase: "the only best plan uses the last row"
    bool has_answer = true;  // without one, it checks only for crashes and against the limits
    bool is_shrunk = false;  // by an earlier judging, so it is not shrunk again
    int group = 0;           // where a problem checks some outputs unlike others
};

// Inputs that were left out through no fault of the program.
struct Loss {
    std::string id;  // of the warning
    Text cause;      // a clause that names the culprit: "the validator v.cpp refuses them"
    std::int64_t count = 1;
};

// Adds to the count of an earlier loss with the same id and cause.
void add_loss(std::vector<Loss>& losses, const Loss& loss);

struct Round {
    std::vector<Test> tests{};
    std::vector<Loss> losses{};
    std::vector<Remark> caveats{};  // what else limits the worth of a verdict
};

}  // namespace unstuck::judge
