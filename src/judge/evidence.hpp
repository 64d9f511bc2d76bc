// What a hunt really covered.
#pragma once

#include <map>
#include <optional>

#include "judge/test.hpp"

namespace unstuck::judge {

struct Evidence {
    std::map<Origin, std::int64_t> by_origin{};  // the tests that were run, a failing one included
    std::int64_t without_answer = 0;             // of those
    std::int64_t largest_input_bytes = 0;
    std::vector<Loss> losses{};

    void add(const Test& test);
    [[nodiscard]] std::int64_t tests() const;
    [[nodiscard]] std::int64_t answered() const { return tests() - without_answer; }
    [[nodiscard]] std::int64_t dropped() const;
};

// There is no way to make one but from enough evidence.
class Accepted {
public:
    static std::optional<Accepted> on(const Evidence& evidence);

private:
    explicit Accepted() = default;
};

// Why evidence that is too little gives no verdict.
Text shortfall_of(const Evidence& evidence, const std::vector<Remark>& caveats);

// "3 inputs were left out: ...".
Remark warning_of(const Loss& loss);

}  // namespace unstuck::judge
