// The bounds that one line states, in signs or in Korean words.
#pragma once

#include <optional>
#include <vector>

#include "problems/function/sentence.hpp"

namespace unstuck::functions {

// Bounds on something that the line calls by no parameter's name: "학생의 수는 2명 이상".
struct LooseBounds {
    enum class Measure { value, count, length, letters };

    std::optional<Expression> low{};
    std::optional<Expression> high{};
    Measure measure = Measure::value;
};

struct Bounds {
    Constraints named{};
    std::vector<LooseBounds> loose{};
    Aliases aliases{};  // that it gives

    [[nodiscard]] bool empty() const { return named.empty() && loose.empty(); }
};

// 1 ≤ a, b < n의 길이
Bounds bounds_in_signs(const Sentence& sentence, const Schema& schema);
// a의 길이는 1 이상 100 이하입니다
Bounds bounds_in_words(const Sentence& sentence, const Schema& schema);

}  // namespace unstuck::functions
