#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "unstuck/search.hpp"
#include "unstuck/text.hpp"

namespace unstuck::judge {

struct Options {
    std::uint64_t seed = 1;
    double budget_seconds = 0;
    std::optional<std::string> only_case{};  // an input that Problem::tidied has returned
    bool diagnose = true;
    bool trace = false;        // with `diagnose`: record the program's steps on the failing input
    bool with_search = false;  // the illustration also traces the plain search
    bool fix = false;          // look for the faulty line, and an edit that mends it
    double fix_seconds = 60;
    std::int64_t survey_ms = 2500;  // of the program's CPU time, in the search for a cause

    // The judge's only windows on the world.
    // Seconds since any fixed moment.
    std::function<double()> clock = [] { return 0.0; };
    // `total` is 0 when it is not known.
    std::function<void(const Text& stage, std::size_t done, std::size_t total)> on_progress =
        [](const Text&, std::size_t, std::size_t) {};
    // When set, the inputs that have failed before are tried first, and this hears of a failure.
    std::function<void()> on_relapse{};
    // Lets the first tests be made while the program builds; empty means one after the other.
    TaskRunner run_tasks{};

    // An edit is sought by the diagnosis, even where that is not shown.
    [[nodiscard]] bool explains() const { return diagnose || fix; }
};

}  // namespace unstuck::judge
