// Brings a statement's examples and a function's signature together.
#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "problems/function/statement.hpp"

namespace unstuck::functions {
namespace {

void make_strings(Value& value) {
    if (value.is_array()) std::ranges::for_each(value, make_strings);
    if (value.is_number() || value.is_boolean()) value = compact(value);
}

void give_type(const DeclaredType& declared, Value& value) {
    if (declared.type && declared.type->scalar == ValueType::Scalar::string) make_strings(value);
}

}  // namespace

void adapt_to(const Signature& signature, Statement& statement) {
    const std::vector<Parameter>& parameters = signature.parameters;
    if (parameters.size() != statement.parameters.size()) return;
    std::vector<std::string> names;
    names.reserve(parameters.size());
    for (const Parameter& parameter : parameters) names.push_back(parameter.name);
    if (std::ranges::is_permutation(names, statement.parameters)) {
        for (Example& example : statement.examples) {
            const Arguments columns = example.arguments;
            for (std::size_t nth = 0; nth < names.size(); ++nth) {
                example.arguments[nth] =
                    columns[std::ranges::find(statement.parameters, names[nth]) -
                            statement.parameters.begin()];
            }
        }
        statement.parameters = names;
    }
    for (std::size_t nth = 0; nth < names.size(); ++nth) {
        if (statement.parameters[nth] == formatted("arg{}", nth + 1) && !names[nth].empty())
            statement.parameters[nth] = names[nth];
        for (Example& example : statement.examples)
            give_type(parameters[nth].declared, example.arguments[nth]);
    }
    for (Example& example : statement.examples) give_type(signature.result, example.answer);
}

void check_fit(const Signature& signature, std::string_view source_name,
               const Statement& statement) {
    const std::string place = formatted("{}:{}", printable(source_name), signature.line);
    const auto check_handled = [&](const DeclaredType& declared) {
        if (declared.is_handled) return;
        throw Failure(say(
            "{0}: the type `{1}` is not handled; {2} may take and return only numbers, booleans, "
            "strings and lists of them",
            "{0}: `{1}` 타입은 지원하지 않습니다. {2} 함수의 인자와 반환값은 수, 불리언, 문자열과 "
            "그 "
            "리스트여야 합니다",
            place, printable(declared.text, 60), printable(signature.name)));
    };
    check_handled(signature.result);
    for (const Parameter& parameter : signature.parameters) check_handled(parameter.declared);

    const std::size_t columns = statement.parameters.size();
    const std::size_t count = signature.parameters.size();
    if (columns + signature.optional_parameters < count ||
        (columns > count && !signature.takes_any_number)) {
        throw Failure(say(
            "{0}: {1} takes {2}, but the examples in {3} have {4} ({5}); check that this is the "
            "statement of that program",
            "{0}: {1} 함수의 인자는 {6}개인데 {3}의 예제에는 {4}개({5})가 있습니다. 이 코드의 "
            "문제가 "
            "맞는지 확인하세요",
            place, printable(signature.name), counted(static_cast<std::int64_t>(count), "argument"),
            printable(statement.name), columns, joined(statement.parameters, ", "), count));
    }
    for (std::size_t nth = 0; nth < std::min(count, columns); ++nth) {
        const Parameter& parameter = signature.parameters[nth];
        for (std::size_t row = 0; parameter.declared.type && row < statement.examples.size();
             ++row) {
            const Value& value = statement.examples[row].arguments[nth];
            if (fits(value, *parameter.declared.type)) continue;
            throw Failure(say(
                "{0}: `{1}` is declared as {2}, but example {3} in {4} gives it {5}; check that "
                "this is the statement of that program",
                "{0}: `{1}`의 타입은 {2}인데 {4}의 {3}번째 예제에서는 값이 {5}입니다. 이 코드의 "
                "문제가 "
                "맞는지 확인하세요",
                place, printable(parameter.name), printable(parameter.declared.text), row + 1,
                printable(statement.name), printable(spaced(value), 40)));
        }
    }
}

}  // namespace unstuck::functions
