// All that is found out about one program. The reports are made from this alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "native/invocation.hpp"
#include "kit/hunt/test_plan.hpp"
#include "unstuck/text.hpp"

namespace unstuck::judge {

enum class Verdict {
    accepted,
    wrong_answer,
    time_limit,
    memory_limit,
    output_limit,
    runtime_error,
    compile_error,
};

// A sentence for people, with a name for programs.
struct Remark {
    std::string id;
    Text text;
};

// One program on one test.
struct Trial {
    TestCase test;
    Run run;
    Verdict verdict;

    // Over the time limit, but it ran to its end.
    [[nodiscard]] bool is_near_miss() const {
        return verdict == Verdict::time_limit && run.succeeded();
    }
};

struct Judgement {
    std::string source;
    std::optional<Verdict> verdict{};  // empty when the program could not be judged...
    Text error{};                      // ...for this reason
    std::int64_t tests = 0;            // the failing one included
    std::optional<Trial> failure{};
    bool is_shrunk = false;
    std::vector<Remark> diagnosis{};
    std::vector<Remark> warnings{};
    std::string compiler_output{};
    RunLimits limits{};
    std::int64_t slowest_ms = 0;
    std::int64_t peak_bytes = 0;
};

}  // namespace unstuck::judge
