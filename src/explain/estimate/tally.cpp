#include "explain/estimate/tally.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace unstuck::explain {
namespace {

constexpr double probing_steps = 1e8;
constexpr double counting_operations = 1.5e8;  // enough for every official input

// False once `calls_left` runs out; the tree is then in no useful place.
bool count_calls(CallTree& tree, std::int64_t& calls_left) {
    if (--calls_left < 0) return false;
    const int children = tree.expand();
    for (int child = 0; child < children; ++child) {
        tree.descend(child);
        if (!count_calls(tree, calls_left)) return false;
        tree.ascend();
    }
    return true;
}

Tally tally_formula(const PruningStage& stage) {
    constexpr double largest_exact = 1e12;  // logarithms keep this many digits
    Tally tally{.calls = stage.calls, .is_upper_estimate = stage.stops_early};
    if (!stage.stops_early && stage.calls.value() < largest_exact)
        tally.counted = std::llround(stage.calls.value());
    return tally;
}

Tally tally_tree(const PruningStage& stage, const SearchSize& size) {
    Tally probed =
        probe_calls(*stage.tree(), std::min(probing_steps / size.steps_per_probed_call, 200'000.0));
    probed.is_upper_estimate = stage.stops_early;
    const auto most_calls =
        static_cast<std::int64_t>(std::min(counting_operations / size.operations_per_call,
                                           10 * counting_operations / size.steps_per_probed_call));
    // Early stops can make a search far shorter than it was probed to be.
    if (!stage.stops_early && probed.calls.value() > most_calls) return probed;
    std::int64_t calls_left = most_calls;
    if (!count_calls(*stage.tree(), calls_left)) return probed;
    return {Magnitude(most_calls - calls_left), most_calls - calls_left};
}

}  // namespace

Tally probe_calls(CallTree& tree, std::int64_t most_calls) {
    constexpr int fewest_probes = 8;
    Random random(1);
    Magnitude sum;
    Magnitude sum_of_squares;
    int made = 0;
    for (std::int64_t visited = 0; visited < most_calls || made < fewest_probes; ++made) {
        tree.forget();
        Magnitude level(1);
        Magnitude calls = level;
        int depth = 0;
        for (int children = 0; (children = tree.expand()) > 0; ++depth) {
            level = level * Magnitude(children);
            calls = calls + level;
            tree.descend(random.below(children));
        }
        visited += depth + 1;
        for (; depth > 0; --depth) tree.ascend();
        sum = sum + calls;
        sum_of_squares = sum_of_squares + calls * calls;
    }
    const double probes = made;
    const Magnitude mean = sum / Magnitude(probes);
    const double relative_variance =
        (sum_of_squares / Magnitude(probes) / (mean * mean)).value() - 1;
    return {mean, std::nullopt, 1.96 * std::sqrt(std::max(0.0, relative_variance) / (probes - 1))};
}

std::vector<Tally> tally_stages(const SearchSize& size) {
    std::vector<Tally> tallies;
    for (const auto* stages : {&size.stages, &size.stronger}) {
        for (const PruningStage& stage : *stages) {
            tallies.push_back(stage.tree ? tally_tree(stage, size) : tally_formula(stage));
        }
    }
    return tallies;
}

}  // namespace unstuck::explain
