// The simple things that can be said of an input's named values and its right answer.
#pragma once

#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "judge/diagnosis/survey.hpp"

namespace unstuck::judge {

// A sample's values by site. It points into the sample.
struct Values {
    struct Column {
        std::vector<std::string_view> words;
        std::vector<std::int64_t> numbers;  // 0 for a word that is none
    };

    Values(const Sample& sample, bool has_sentinel);
    // Empty for a site that the sample does not have.
    [[nodiscard]] const Column& at(int site) const;

    std::map<int, Column> columns;
    std::string_view answer;
};

struct Clause {
    Text text;  // follows "when", and in Korean comes before "때"
    int complexity;
    std::function<bool(const Values&)> holds;
    // As in "n >= 3". That failures need some size says little, unless every such input fails.
    bool is_threshold = false;
};

// All that are true of the failing input, which also gives their constants.
std::vector<Clause> clauses_about(const Survey& survey);

}  // namespace unstuck::judge
