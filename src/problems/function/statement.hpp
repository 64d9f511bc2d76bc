// A function problem's statement, from plain text whose tables have tabs between their cells. That
// is what a browser copies from a page.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problems/function/value.hpp"

namespace unstuck::functions {

struct Example {
    Arguments arguments;
    Value answer;
};

struct Statement {
    std::string name;  // of its file
    std::string title{};
    std::vector<std::string> parameters{};
    std::vector<Example> examples{};         // at least one
    std::vector<std::string> description{};  // the lines before the constraints
    std::vector<std::string> limits{};       // the lines under "제한사항" or "Constraints"

    // What the examples show; nothing for mixed lists and the like.
    [[nodiscard]] std::optional<ValueType> type_of(std::size_t parameter) const;
    [[nodiscard]] std::optional<ValueType> answer_type() const;
};

// Throws Failure when there are no examples to be read.
Statement read_statement(std::string name, std::string_view text);

// An input as a person may write it: one value a line, `3, [2]`, or `n = 3, lost = [2]`. Throws
// Failure when it does not fit the examples' types.
Arguments arguments_in(std::string_view text, const Statement& statement);

// Puts the columns in the order of the parameters where their names say so, and gives the examples
// the declared types where a cell allows it: 011 is a string to a String.
void adapt_to(const Signature& signature, Statement& statement);

// Throws Failure when the function in `source_name` cannot take the examples.
void check_fit(const Signature& signature, std::string_view source_name,
               const Statement& statement);

}  // namespace unstuck::functions
