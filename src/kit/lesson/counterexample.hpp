#pragma once

#include <optional>
#include <string>

#include "kit/puzzle.hpp"

namespace unstuck {

struct Counterexample {
    std::string input;
    int answer;
    int printed;  // by a program with the mistake
};

// A tiny input on which the mistake's model is wrong: the shortest of a few tests that show it,
// each shrunk as far as it goes. Nothing when no test shows it.
std::optional<Counterexample> find_counterexample(const Puzzle& puzzle,
                                                  const KnownMistake& mistake);

}  // namespace unstuck
