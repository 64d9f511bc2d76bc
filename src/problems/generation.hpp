// The inputs that a bundle's own programs print.
#pragma once

#include "problems/helpers.hpp"

namespace unstuck::problems {

// Counts, not a clock, end a helper's work, so that a seed gives the same tests on a busy machine:
// two time-outs, or two dozen slow runs.
class Patience {
public:
    bool lasts_after(const judge::Run& run) {
        left_ -= is_time_out(run) ? 12 : run.cpu_ms > 300 ? 1 : 0;
        return left_ > 0;
    }

private:
    int left_ = 24;
};

// Each adds tests that may still lack their answers, and counts those that it could not make.

// A hundred seeds, shared out among the generators. With `may_repeat`, one that ignores its seed
// loses nothing.
void add_generated(judge::Round& round, const Bundle& bundle, Helpers& helpers, std::uint64_t seed,
                   bool may_repeat);
void add_printed(judge::Round& round, const StoredTest& stored, Helpers& helpers);

judge::Test test_from(const StoredTest& stored);
Cost cost_of(std::string_view input, std::int64_t reference_ms);

}  // namespace unstuck::problems
