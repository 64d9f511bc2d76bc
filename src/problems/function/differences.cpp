#include "problems/function/differences.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "problems/function/value.hpp"

namespace unstuck::functions {
namespace {

Text kind_of(const Value& value) {
    if (value.is_array()) return {"a list", "리스트"};
    if (value.is_string()) return {"a string", "문자열"};
    if (value.is_object()) return {"a dictionary", "딕셔너리"};
    return value.is_boolean() ? Text{"a boolean", "불리언"} : Text{"a number", "수"};
}

std::optional<Remark> list_remark(Value list, Value right, double tolerance) {
    constexpr std::size_t most_at_a_glance = 4;
    std::size_t at = 0;
    while (at < std::min(list.size(), right.size()) && same_answer(list[at], right[at], tolerance))
        ++at;
    if (list.size() != right.size()) {
        return Remark{
            "length-differs",
            say("The list has {0} in place of {1}.", "리스트의 길이가 {1}이어야 하는데 {2}입니다.",
                counted(std::ssize(list), "item"), right.size(), list.size())};
    }
    if (at == list.size()) return std::nullopt;
    const Text first = say("The lists first differ at index {0}: {1} in place of {2}.",
                           "인덱스 {0}에서 처음 달라집니다. 반환값: {1}, 정답: {2}", at,
                           printable(spaced(list[at]), 40), printable(spaced(right[at]), 40));
    std::sort(list.begin(), list.end());
    std::sort(right.begin(), right.end());
    if (list == right)
        return Remark{
            "order-differs",
            {"The list has the right items, in another order.", "원소는 맞지만 순서가 다릅니다."}};
    return list.size() > most_at_a_glance ? std::optional(Remark{"first-difference", first})
                                          : std::nullopt;
}

}  // namespace

std::optional<Remark> difference_remark(std::string_view output, std::string_view answer,
                                        double tolerance) {
    if (trimmed(output).empty()) {
        return Remark{
            "no-return",
            {"The program ends before the function returns. Use `return` in place of an exit.",
             "함수가 값을 반환하기 전에 프로그램이 끝납니다. 종료하지 말고 `return`을 쓰세요."}};
    }
    const std::optional<Value> value = parse_json(output);
    const std::optional<Value> right = parse_json(answer);
    if (!value || !right) return std::nullopt;
    if (value->is_null()) {
        return Remark{
            "no-return",
            {"The function returns nothing on this input. The answer must be returned, and not "
             "printed.",
             "이 입력에서 함수가 아무것도 반환하지 않습니다. 답은 출력하지 말고 반환해야 합니다."}};
    }
    if (kind_of(*value).english != kind_of(*right).english) {
        return Remark{"type-differs", say("The function returns {0} where {1} is wanted.",
                                          "반환값의 타입이 다릅니다. 반환값: {0}, 정답: {1}",
                                          kind_of(*value), kind_of(*right))};
    }
    return value->is_array() ? list_remark(*value, *right, tolerance) : std::nullopt;
}

}  // namespace unstuck::functions
