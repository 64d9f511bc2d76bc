#include "judge/fix/verifier.hpp"

#include <algorithm>
#include <set>

namespace unstuck::judge {

void Verifier::gather_tests() {
    std::set<std::string_view> inputs;
    const auto add = [&](const Test& test) {
        if (inputs.insert(test.input).second) tests_.push_back(&test);
    };
    for (int round = 0; round < suite_.rounds(); ++round)
        std::ranges::for_each(suite_.round(round), add);
    // One case alone would let nearly any edit through, so then both seeds are new.
    for (std::uint64_t seed = options_.seed + (options_.only_case ? 0 : 1);
         seed <= options_.seed + 1; ++seed) {
        for (Test& test : suite_.problem().tests(seed, 0).tests) {
            if (test.cost == Cost::tiny || seed == options_.seed)
                add(fresh_.emplace_back(std::move(test)));
        }
    }
    std::ranges::stable_sort(tests_, {}, &Test::cost);
}

Verification Verifier::verify(Program& edited) {
    if (tests_.empty()) gather_tests();
    Problem& problem = suite_.problem();
    Verification result;
    std::size_t next = 0;
    while (next < tests_.size()) {
        std::optional<Trial> failure;
        run_briefly(edited, problem, std::span(tests_).subspan(next), edited.limits().cpu_ms,
                    [&](const Trial& trial) {
                        options_.on_progress({"checking an edit", "고친 코드 채점 중"}, ++next,
                                             tests_.size());
                        if (trial.verdict != Verdict::accepted) failure = trial;
                        result.tests += failure ? 0 : 1;
                        return !failure;
                    });
        if (!failure) break;
        const Test* test = tests_[next - 1];
        if (failure->run.is_shared) failure = trial_of(edited, problem, *test);
        if (failure->verdict == Verdict::accepted || !problem.vouches_for(*test)) continue;
        // The tiny tests come first, so by now it has given every quick answer rightly.
        result.is_too_slow = failure->verdict == Verdict::time_limit && test->cost != Cost::tiny;
        if (!result.is_too_slow) result.refuted_by = test;
        break;
    }
    return result;
}

}  // namespace unstuck::judge
