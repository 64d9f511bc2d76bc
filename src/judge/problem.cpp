#include "judge/problem.hpp"

#include "base/format.hpp"

namespace unstuck::judge {

std::vector<std::optional<std::string>> Problem::answers(std::span<const std::string_view> inputs) {
    std::vector<std::optional<std::string>> all;
    for (const std::string_view input : inputs) all.push_back(answer(input));
    return all;
}

Text Problem::describe(std::string_view input) {
    const auto lines = std::ssize(lines_of(input));
    return say("{0}, {2} bytes", "{1}줄, {2}바이트", counted(lines, "line"), with_commas(lines),
               with_commas(std::ssize(input)));
}

}  // namespace unstuck::judge
