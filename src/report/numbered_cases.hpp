// Outputs in SWEA's form, where the answer to case 3 of an input starts with "#3".
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace unstuck::report {

struct NumberedCase {
    int number;
    int count;  // of all cases
    std::string output;
    std::string answer;
    std::optional<std::string> input{};  // where its lines can be told from the others'
};

// The first case whose output differs. Nothing unless the answer numbers several.
std::optional<NumberedCase> first_failing_case(std::string_view input, std::string_view output,
                                               std::string_view answer);

}  // namespace unstuck::report
