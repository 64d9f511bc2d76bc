// Arithmetic over a function's arguments, as constraints have it: `len(board[i])`, `n - 1`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "problems/function/statement.hpp"

namespace unstuck::functions {

// Holds every 64-bit integer, and does not wrap.
using Number = long double;

// Lists within lists, with a string as a list of letters. They are indexed by i, j, k and l.
inline constexpr int most_levels = 4;

struct Expression {
    enum class Kind {
        constant,  // `constant`: a number, or a string
        variable,  // the index numbered `number`, which stands for every place of its list
        column,    // `*` as an index: the list of what follows, over all rows
        path,      // the parameter numbered `number`, with `operands` as indices
        call,      // `name` is len, sum, count, min, max or abs, or one of + - * / % ^
    };

    Kind kind = Kind::constant;
    Value constant{};
    int number = 0;
    std::string name{};
    std::vector<Expression> operands{};

    [[nodiscard]] bool is_path() const { return kind == Kind::path; }
    [[nodiscard]] bool is_length() const { return kind == Kind::call && name == "len"; }
    [[nodiscard]] int level() const { return static_cast<int>(operands.size()); }
    // The path that this is, or is the length of; null for any other expression.
    [[nodiscard]] const Expression* quantity() const;
    [[nodiscard]] bool holds_kind(Kind wanted) const;
    [[nodiscard]] bool mentions(int parameter) const;

    bool operator==(const Expression&) const = default;
};

Expression constant(Value value);
Expression variable(int number);
Expression call(std::string name, std::vector<Expression> operands);
Expression length_of(Expression path);
// `level` lists down, by variables: x, x[i], x[i][j].
Expression path_to(int parameter, int level = 0);
Expression item_of(Expression path);
Expression item_of(Expression path, Expression index);
// `expression + offset`, or `expression - 1` for a negative one.
Expression shifted(Expression expression, int offset);

// The names and types of the parameters.
struct Schema {
    explicit Schema(const Statement& statement);

    [[nodiscard]] int size() const { return static_cast<int>(names.size()); }
    [[nodiscard]] bool has_strings(int parameter) const {
        return types[parameter].scalar == ValueType::Scalar::string;
    }
    [[nodiscard]] int levels(int parameter) const {
        return types[parameter].depth + (has_strings(parameter) ? 1 : 0);
    }
    [[nodiscard]] bool is_leaf(const Expression& path) const {
        return path.level() >= levels(path.number);
    }
    [[nodiscard]] bool is_string(const Expression& path) const {
        return has_strings(path.number) && path.level() == types[path.number].depth;
    }
    [[nodiscard]] std::string text_of(const Expression& expression) const;

    std::vector<std::string> names;
    std::vector<ValueType> types;  // a mixed list, of which nothing can be said, counts as a scalar
};

// What each variable stands for; -1 while that is open.
using Indices = std::array<std::int64_t, most_levels>;
inline constexpr Indices open_indices{-1, -1, -1, -1};

// Arguments may be half made: a null, or a zero byte in a string, has no value yet. Nothing comes
// of an expression that needs one, or whose index is out of range.
struct Scope {
    const Arguments& arguments;
    Indices indices = open_indices;

    // A letter counts as its code, and true as 1.
    [[nodiscard]] std::optional<Number> number(const Expression& expression) const;
    // A copy, in which a letter is a string and a column is a list.
    [[nodiscard]] std::optional<Value> value(const Expression& expression) const;
    // The value at the first `level` indices of a path.
    [[nodiscard]] const Value* find(const Expression& path, int level) const;
};

// Of a list or a string.
std::int64_t length_in(const Value& value);
// The scalars of a value, or the letters of its strings.
std::vector<Value> leaves_in(const Value& value);
std::optional<Number> calculate(const std::string& operation, Number left, Number right);

}  // namespace unstuck::functions
