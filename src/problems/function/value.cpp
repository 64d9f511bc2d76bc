#include "problems/function/value.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"

namespace unstuck::functions {
namespace {

bool has_thousands(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    if (text.size() < 5 || text.size() % 4 == 0) return false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_digit = text[at] >= '0' && text[at] <= '9';
        if ((text.size() - at) % 4 == 0 ? text[at] != ',' : !is_digit) return false;
    }
    return true;
}

Value loose_scalar(std::string_view text) {
    if (text == "True" || text == "TRUE") return true;
    if (text == "False" || text == "FALSE") return false;
    if (has_thousands(text)) return parse_json(replaced(std::string(text), ",", "")).value_or(text);
    if (auto value = parse_json(text)) return *value;
    const bool is_quoted = text.size() >= 2 && text.front() == text.back() &&
                           (text.front() == '"' || text.front() == '\'');
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

// Takes a list or one of its items off the front of `rest`.
std::optional<Value> take_loosely(std::string_view& rest, int depth) {
    constexpr int most_depth = 8;
    rest = trimmed(rest);
    if (rest.empty() || depth > most_depth) return std::nullopt;
    if (rest[0] != '[') {
        const std::size_t quoted = rest[0] == '"' || rest[0] == '\'' ? rest.find(rest[0], 1) : 0;
        const std::size_t end = rest.find_first_of(",]", quoted);
        if (end == rest.npos || end == 0) return std::nullopt;
        Value item = loose_scalar(trimmed(rest.substr(0, end)));
        rest.remove_prefix(end);
        return item;
    }
    Value list = Value::array();
    for (rest = trimmed(rest.substr(1)); !rest.starts_with(']');) {
        std::optional<Value> item = take_loosely(rest, depth + 1);
        if (!item) return std::nullopt;
        list.push_back(std::move(*item));
        rest = trimmed(rest);
        if (rest.starts_with(',')) rest = trimmed(rest.substr(1));
    }
    rest.remove_prefix(1);
    return list;
}

// What is known of a type from some of its values.
struct TypeGuess {
    std::optional<ValueType> type;
    int least_depth = 0;  // an empty list tells only this

    bool add(const Value& value, int depth) {
        using enum ValueType::Scalar;
        if (value.is_array()) {
            least_depth = std::max(least_depth, depth + 1);
            return std::ranges::all_of(value, [&](auto& item) { return add(item, depth + 1); });
        }
        if (value.is_null() || value.is_object()) return false;
        const ValueType own{value.is_string()           ? string
                            : value.is_boolean()        ? boolean
                            : value.is_number_integer() ? integer
                                                        : real,
                            depth};
        if (!type || (*type == ValueType{integer, depth} && own.scalar == real)) type = own;
        return fits(value, {type->scalar, 0}) && type->depth == depth;
    }
};

}  // namespace

std::optional<Value> parse_json(std::string_view text) {
    // Deeper values are no function's, and copying one would recurse without bound.
    constexpr std::string_view too_deep = "[[[[[[[[[[[[[[[[";
    if (text.starts_with(too_deep)) return std::nullopt;
    Value value = Value::parse(text, nullptr, false);
    return value.is_discarded() ? std::nullopt : std::optional(std::move(value));
}

Value parse_loosely(std::string_view text) {
    text = trimmed(text);
    if (auto value = parse_json(text)) return *value;
    std::string plain(text);
    for (const char* quote : {"“", "”"}) plain = replaced(plain, quote, "\"");
    for (const char* quote : {"‘", "’"}) plain = replaced(plain, quote, "'");
    std::string_view rest = plain;
    if (plain.starts_with('[')) {
        if (auto list = take_loosely(rest, 0); list && trimmed(rest).empty()) return *list;
    }
    return loose_scalar(plain);
}

std::string compact(const Value& value) {
    return value.dump(-1, ' ', false, Value::error_handler_t::replace);
}

std::string spaced(const Value& value) {
    if (!value.is_array()) return compact(value);
    std::vector<std::string> items;
    for (const Value& item : value) items.push_back(spaced(item));
    return "[" + joined(items, ", ") + "]";
}

std::string input_from(const Arguments& arguments) {
    std::string input;
    for (const Value& argument : arguments) input += compact(argument) + "\n";
    return input;
}

std::optional<Arguments> arguments_from(std::string_view input) {
    Arguments arguments;
    for (const std::string_view line : lines_of(input)) {
        if (trimmed(line).empty()) continue;
        std::optional<Value> value = parse_json(line);
        if (!value) return std::nullopt;
        arguments.push_back(std::move(*value));
    }
    return arguments;
}

std::optional<ValueType> common_type(const std::vector<const Value*>& values) {
    TypeGuess guess;
    for (const Value* value : values) {
        if (!guess.add(*value, 0)) return std::nullopt;
    }
    if (guess.type && guess.type->depth < guess.least_depth) return std::nullopt;
    return guess.type.value_or(ValueType{.depth = guess.least_depth});
}

bool fits(const Value& value, ValueType type) {
    if (type.depth > 0) {
        return value.is_array() && std::ranges::all_of(value, [&](const Value& item) {
                   return fits(item, {type.scalar, type.depth - 1});
               });
    }
    switch (type.scalar) {
        case ValueType::Scalar::integer:
            return value.is_number_integer();
        case ValueType::Scalar::real:
            return value.is_number();
        case ValueType::Scalar::boolean:
            return value.is_boolean();
        default:
            return value.is_string();
    }
}

bool is_within(const Value& value, double limit) {
    if (value.is_array())
        return std::ranges::all_of(value, [&](auto& item) { return is_within(item, limit); });
    return !value.is_number() || std::abs(value.get<double>()) <= limit;
}

std::string type_name(ValueType type) {
    constexpr std::array names{"int", "double", "bool", "string"};
    std::string name = names[static_cast<std::size_t>(type.scalar)];
    for (int level = 0; level < type.depth; ++level) name += "[]";
    return name;
}

bool same_answer(const Value& one, const Value& other, double tolerance) {
    if (one.is_array() && other.is_array()) {
        return std::ranges::equal(one, other, [&](const Value& left, const Value& right) {
            return same_answer(left, right, tolerance);
        });
    }
    if (one.is_boolean() != other.is_boolean()) {
        return one.is_boolean() ? Value(one.get<bool>() ? 1 : 0) == other
                                : same_answer(other, one, tolerance);
    }
    if (one == other || !one.is_number() || !other.is_number()) return one == other;
    const double left = one.get<double>();
    const double right = other.get<double>();
    // Two whole numbers get no allowance, however large they are.
    if (left == std::floor(left) && right == std::floor(right)) return false;
    return std::abs(left - right) <= tolerance * std::max(1.0, std::abs(right));
}

}  // namespace unstuck::functions
