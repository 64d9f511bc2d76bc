// A function's arguments and answers, which are JSON values.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/signature.hpp"

namespace unstuck::functions {

using Value = nlohmann::json;
using Arguments = std::vector<Value>;

std::optional<Value> parse_json(std::string_view text);
// As statements write them: also with single or curly quotes, `True`, commas in thousands, and
// strings with no quotes. What is nothing else is a string.
Value parse_loosely(std::string_view text);

// With no blanks, as drivers read it.
std::string compact(const Value& value);
// With a blank after each comma, as the site shows it.
std::string spaced(const Value& value);

// One value a line.
std::string input_from(const Arguments& arguments);
std::optional<Arguments> arguments_from(std::string_view input);

// The type that fits them all; nothing for objects, nulls and mixed lists.
std::optional<ValueType> common_type(const std::vector<const Value*>& values);
// An integer fits a real.
bool fits(const Value& value, ValueType type);
// Whether no integer in it is further than `limit` from zero.
bool is_within(const Value& value, double limit);
// "int[][]".
std::string type_name(ValueType type);

// Languages differ harmlessly: 3.0 is 3, true is 1, and reals are equal within `tolerance`.
bool same_answer(const Value& one, const Value& other, double tolerance);

}  // namespace unstuck::functions
