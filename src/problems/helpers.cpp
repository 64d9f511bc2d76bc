#include "problems/helpers.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace unstuck::problems {

Build quickest_build(const Code& code) {
    return holds_any(code.text, {"\"testlib.h\"", "<testlib.h>"}) ? Build::stand_in : Build::plain;
}

void Helpers::build(const std::vector<Wish>& wishes) {
    std::vector<Order> orders;
    std::vector<Wish> ordered;
    for (const auto& [code, how] : wishes) {
        if (built_.contains({code, how})) continue;
        const bool wants_testlib =
            how != Build::stand_in && quickest_build(*code) == Build::stand_in;
        if (wants_testlib && bundle_.testlib.empty()) {
            built_[{code, how}].trouble =
                say("{0} needs testlib.h: put a copy beside it, or in a folder above",
                    "{0}: testlib.h가 필요합니다. 같은 폴더나 상위 폴더에 두세요", code->name);
            continue;
        }
        Order& order =
            orders.emplace_back(Order{*code, how == Build::reference, how == Build::stand_in});
        if (wants_testlib) order.code.companions["testlib.h"] = bundle_.testlib;
        ordered.emplace_back(code, how);
    }
    if (orders.empty()) return;
    std::vector<Built> results = toolchain_.build(orders);
    for (std::size_t index = 0; index < ordered.size(); ++index)
        built_[ordered[index]] = std::move(results.at(index));
}

const Built& Helpers::built(const Code& code, Build how) {
    build({{&code, how}});
    return built_.at({&code, how});
}

const Built& Helpers::generator(const Code& code) {
    const Built& quick = built(code, quickest_build(code));
    return quick.helper || quick.lacks_tool ? quick : built(code, Build::plain);
}

bool Helpers::lacks_tool() const {
    return std::ranges::any_of(built_, [](const auto& entry) { return entry.second.lacks_tool; });
}

}  // namespace unstuck::problems
