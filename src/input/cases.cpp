// Cases are cut out by whole lines, which is quick enough for inputs of many megabytes.
#include "input/cases.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace unstuck::input {
namespace {

struct CaseList {
    bool is_counted = false;
    std::vector<std::string_view> cases{};
    std::string_view sentinel{};

    [[nodiscard]] std::string input_of(const std::vector<std::size_t>& chosen) const {
        std::string input = is_counted ? formatted("{}\n", chosen.size()) : "";
        for (const std::size_t index : chosen) input += cases[index];
        return input += sentinel;
    }
};

bool allows(const Shape& shape, std::string_view input) {
    return shape.ask(Shape::tracing(input, Listing::none)).is_valid();
}

CaseList cases_in(const Shape& shape, std::string_view input) {
    const Reply reply = shape.ask(Shape::tracing(input, Listing::line_starts));
    const Node tree = tree_of(reply.fields);
    if (!reply.is_valid() || tree.children.empty() || tree.children.size() > 2) return {};
    const std::vector<std::string_view> lines = lines_of(input);
    const std::vector<Node>& turns = tree.children.back().children;
    CaseList list{tree.children.size() == 2};
    if (turns.size() < 2 || (list.is_counted && lines[0] != std::to_string(turns.size())))
        return {};
    for (std::size_t index = 0; index < turns.size(); ++index) {
        const auto start_of = [&](std::size_t turn) {
            const bool is_there = turn < turns.size() && turns[turn].field.line < std::ssize(lines);
            return is_there ? lines[turns[turn].field.line].data() : input.data() + input.size();
        };
        list.cases.emplace_back(start_of(index), start_of(index + 1));
    }
    if (!list.is_counted && !allows(shape, list.cases[0])) {
        list.sentinel = list.cases.back();
        list.cases.pop_back();
    }
    return list;
}

std::vector<std::string> legal_inputs(const Shape& shape, const CaseList& list,
                                      const std::vector<std::vector<std::size_t>>& choices) {
    std::vector<std::string> inputs;
    std::vector<Request> requests;
    for (const std::vector<std::size_t>& chosen : choices) {
        if (chosen.size() < list.cases.size())
            requests.push_back(
                Shape::tracing(inputs.emplace_back(list.input_of(chosen)), Listing::none));
    }
    const std::vector<Reply> replies = shape.ask(std::move(requests));
    std::vector<std::string> legal;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (replies[index].is_valid()) legal.push_back(std::move(inputs[index]));
    }
    return legal;
}

}  // namespace

std::vector<std::string> single_cases(const Shape& shape, std::string_view input) {
    const CaseList list = cases_in(shape, input);
    std::vector<std::vector<std::size_t>> choices(list.cases.size());
    for (std::size_t index = 0; index < choices.size(); ++index) choices[index] = {index};
    std::vector<std::string> inputs = legal_inputs(shape, list, choices);
    return inputs.size() == choices.size() ? inputs : std::vector<std::string>{};
}

std::vector<std::string> with_fewer_cases(const Shape& shape, std::string_view input) {
    constexpr std::size_t few = 6;
    const CaseList list = cases_in(shape, input);
    const std::size_t count = list.cases.size();
    std::vector<std::vector<std::size_t>> choices;
    if (count <= few) {
        for (std::size_t index = 0; index < count; ++index) choices.push_back({index});
        for (std::size_t second = 1; second < count; ++second) {
            for (std::size_t first = 0; first < second; ++first) choices.push_back({first, second});
        }
        return legal_inputs(shape, list, choices);
    }
    // Any two cases lie within some two of the four quarters, so a failing pair is never lost.
    for (const unsigned quarters : {1U, 2U, 4U, 8U, 3U, 6U, 12U, 5U, 10U, 9U}) {
        std::vector<std::size_t>& chosen = choices.emplace_back();
        for (std::size_t index = 0; index < count; ++index) {
            if ((quarters >> (4 * index / count) & 1U) != 0) chosen.push_back(index);
        }
    }
    return legal_inputs(shape, list, choices);
}

}  // namespace unstuck::input
