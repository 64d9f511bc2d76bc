// The function that a solution offers in place of reading its input: `solution` as Programmers has
// it, or the public method of LeetCode's `class Solution`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/source.hpp"

namespace unstuck {

// A scalar inside `depth` lists.
struct ValueType {
    enum class Scalar { integer, real, boolean, string };

    Scalar scalar = Scalar::integer;
    int depth = 0;

    bool operator==(const ValueType&) const = default;
};

// A type as it is written. Python and JavaScript mostly write none.
struct DeclaredType {
    std::string text{};               // without `const` and `&`
    std::optional<ValueType> type{};  // nothing for an alias, or a type that is left open
    bool is_32_bits = false;          // its integers are `int`
    bool is_handled = true;           // false for trees, maps and the like
};

struct Parameter {
    std::string name;
    DeclaredType declared{};
    int lengths = 0;  // in C, the parameters after an array that give its size
};

struct Signature {
    std::string name;
    int line = 0;  // from 1
    bool is_method = false;
    std::vector<Parameter> parameters{};
    DeclaredType result{};
    std::size_t optional_parameters = 0;  // the last ones, which have default values
    bool takes_any_number = false;        // *args
};

// Nothing when the source has no such function.
std::optional<Signature> signature_of(std::string_view text, Syntax syntax,
                                      std::string_view name = "solution");

}  // namespace unstuck
