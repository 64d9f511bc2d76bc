#include "problems/function/expression.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"

namespace unstuck::functions {
namespace {

using ExpressionKind = Expression::Kind;

// 0 for what needs no brackets.
int looseness_of(const Expression& expression) {
    if (expression.kind != ExpressionKind::call || expression.name.size() > 1) return 0;
    return expression.name == "^" ? 1 : expression.name == "+" || expression.name == "-" ? 3 : 2;
}

std::optional<Number> number_in(const Value& value) {
    if (value.is_number_integer()) return static_cast<Number>(value.get<std::int64_t>());
    if (value.is_number()) return value.get<double>();
    if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
    return std::nullopt;
}

void add_leaves(const Value& value, std::vector<Value>& leaves) {
    if (value.is_string()) {
        for (const char letter : value.get_ref<const std::string&>())
            leaves.emplace_back(std::string(1, letter));
    } else if (value.is_array()) {
        for (const Value& item : value) add_leaves(item, leaves);
    } else {
        leaves.push_back(value);
    }
}

// Of the leaves, or with `counted` of ones for the leaves that equal it.
std::optional<Number> total_in(const Value& value, const Value* counted) {
    if (value.is_null()) return std::nullopt;
    if (value.is_array()) {
        Number total = 0;
        for (const Value& item : value) {
            const std::optional<Number> part = total_in(item, counted);
            if (!part) return std::nullopt;
            total += *part;
        }
        return total;
    }
    if (counted == nullptr) return number_in(value);
    if (value.is_string() && counted->is_string() && length_in(*counted) == 1) {
        return std::ranges::count(value.get_ref<const std::string&>(),
                                  counted->get_ref<const std::string&>()[0]);
    }
    return value == *counted ? 1 : 0;
}

std::optional<Number> number_at(const Scope& scope, const Expression& path) {
    if (const Value* value = scope.find(path, path.level())) return number_in(*value);
    const Value* text = path.level() > 0 ? scope.find(path, path.level() - 1) : nullptr;
    if (text == nullptr || !text->is_string()) return std::nullopt;
    const Number index = scope.number(path.operands.back()).value_or(-1);
    if (index < 0 || index >= length_in(*text)) return std::nullopt;
    const auto code = static_cast<unsigned char>(
        text->get_ref<const std::string&>()[static_cast<std::size_t>(index)]);
    return code == 0 ? std::nullopt : std::optional<Number>(code);
}

}  // namespace

const Expression* Expression::quantity() const {
    const Expression& inner = is_length() ? operands[0] : *this;
    return inner.is_path() ? &inner : nullptr;
}

bool Expression::holds_kind(Kind wanted) const {
    return kind == wanted ||
           std::ranges::any_of(operands, [&](auto& operand) { return operand.holds_kind(wanted); });
}

bool Expression::mentions(int parameter) const {
    return (is_path() && number == parameter) || std::ranges::any_of(operands, [&](auto& operand) {
               return operand.mentions(parameter);
           });
}

Expression constant(Value value) { return {ExpressionKind::constant, std::move(value)}; }

Expression variable(int number) { return {.kind = ExpressionKind::variable, .number = number}; }

Expression call(std::string name, std::vector<Expression> operands) {
    return {.kind = ExpressionKind::call, .name = std::move(name), .operands = std::move(operands)};
}

Expression length_of(Expression path) { return call("len", {std::move(path)}); }

Expression path_to(int parameter, int level) {
    Expression path{.kind = ExpressionKind::path, .number = parameter};
    while (path.level() < level) path = item_of(path);
    return path;
}

Expression item_of(Expression path) {
    const int level = std::min(path.level(), most_levels - 1);
    return item_of(std::move(path), variable(level));
}

Expression item_of(Expression path, Expression index) {
    path.operands.push_back(std::move(index));
    return path;
}

Expression shifted(Expression expression, int offset) {
    if (offset == 0) return expression;
    return call(offset > 0 ? "+" : "-", {std::move(expression), constant(std::abs(offset))});
}

Schema::Schema(const Statement& statement) : names(statement.parameters) {
    for (std::size_t nth = 0; nth < names.size(); ++nth) {
        const ValueType type = statement.type_of(nth).value_or(ValueType{});
        types.push_back(type.depth < most_levels ? type : ValueType{});
    }
}

std::string Schema::text_of(const Expression& expression) const {
    std::vector<std::string> operands;
    for (const Expression& operand : expression.operands) {
        const int own = looseness_of(expression);
        const bool is_bracketed =
            own > 0 && looseness_of(operand) + (operands.empty() ? 0 : 1) > own;
        operands.push_back(is_bracketed ? "(" + text_of(operand) + ")" : text_of(operand));
    }
    switch (expression.kind) {
        case ExpressionKind::constant:
            return expression.constant.is_number_integer()
                       ? with_commas(expression.constant.get<std::int64_t>())
                       : compact(expression.constant);
        case ExpressionKind::variable:
            return {static_cast<char>('i' + expression.number)};
        case ExpressionKind::column:
            return "*";
        case ExpressionKind::path:
            return names[expression.number] +
                   (operands.empty() ? "" : "[" + joined(operands, "][") + "]");
        default:
            if (expression.name == "*" && operands[0] == "-1") return "-" + operands[1];
            if (looseness_of(expression) == 0)
                return formatted("{}({})", expression.name, joined(operands, ", "));
            return joined(operands, expression.name == "^" ? "^" : " " + expression.name + " ");
    }
}

std::optional<Number> calculate(const std::string& operation, Number left, Number right) {
    if (operation == "min") return std::min(left, right);
    if (operation == "max") return std::max(left, right);
    if (operation == "+") return left + right;
    if (operation == "-") return left - right;
    if (operation == "*") return left == 0 || right == 0 ? 0 : left * right;
    if (operation == "^") return std::pow(left, right);
    if (right == 0) return std::nullopt;
    return operation == "/" ? std::floor(left / right) : std::abs(std::fmod(left, right));
}

const Value* Scope::find(const Expression& path, int level) const {
    if (!path.is_path() || path.number >= std::ssize(arguments)) return nullptr;
    const Value* value = &arguments[path.number];
    for (int nth = 0; nth < level; ++nth) {
        const Expression& given = path.operands[nth];
        const auto index = given.kind == ExpressionKind::variable
                               ? indices[given.number]
                               : static_cast<std::int64_t>(
                                     std::clamp<Number>(number(given).value_or(-1), -1, 1e15));
        if (!value->is_array() || index < 0 || index >= std::ssize(*value)) return nullptr;
        value = &(*value)[index];
    }
    return value->is_null() ? nullptr : value;
}

std::optional<Number> Scope::number(const Expression& expression) const {
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
        case ExpressionKind::constant:
            if (expression.constant.is_string() && length_in(expression.constant) == 1)
                return static_cast<unsigned char>(
                    expression.constant.get_ref<const std::string&>()[0]);
            return number_in(expression.constant);
        case ExpressionKind::variable:
            if (indices[expression.number] < 0) return std::nullopt;
            return indices[expression.number];
        case ExpressionKind::column:
            return std::nullopt;
        case ExpressionKind::path:
            return number_at(*this, expression);
        default:
            break;
    }
    if (expression.name == "len" || expression.name == "sum" || expression.name == "count") {
        const Value* whole = find(operands[0], operands[0].level());
        if (whole == nullptr) return std::nullopt;
        if (expression.name == "len") return length_in(*whole);
        return total_in(*whole, operands.size() > 1 ? &operands[1].constant : nullptr);
    }
    const std::optional<Number> left = number(operands[0]);
    if (expression.name == "abs") return left ? std::optional(std::abs(*left)) : std::nullopt;
    const std::optional<Number> right = number(operands[1]);
    return left && right ? calculate(expression.name, *left, *right) : std::nullopt;
}

std::optional<Value> Scope::value(const Expression& expression) const {
    if (expression.kind == ExpressionKind::constant) return expression.constant;
    const auto column =
        std::ranges::find(expression.operands, ExpressionKind::column, &Expression::kind);
    if (column != expression.operands.end()) {
        const auto level = static_cast<int>(column - expression.operands.begin());
        const Value* rows = find(expression, level);
        Expression cell = expression;
        Value cells = Value::array();
        for (std::int64_t row = 0; rows != nullptr && row < length_in(*rows); ++row) {
            cell.operands[level] = constant(row);
            if (auto found = value(cell)) cells.push_back(std::move(*found));
        }
        return cells;
    }
    if (const Value* found = find(expression, expression.level())) return *found;
    const std::optional<Number> code = number(expression);
    if (!code) return std::nullopt;
    return expression.is_path() ? Value(std::string(1, static_cast<char>(static_cast<int>(*code))))
                                : Value(static_cast<double>(*code));
}

std::int64_t length_in(const Value& value) {
    return value.is_string() ? std::ssize(value.get_ref<const std::string&>()) : std::ssize(value);
}

std::vector<Value> leaves_in(const Value& value) {
    std::vector<Value> leaves;
    add_leaves(value, leaves);
    return leaves;
}

}  // namespace unstuck::functions
