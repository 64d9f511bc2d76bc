#include "native/batch.hpp"

#include <array>

#include "base/format.hpp"
#include "base/tokens.hpp"

namespace unstuck::native {

std::string batch_request(std::span<const std::string_view> inputs) {
    std::string request = formatted("{}\n", batch_budget_ms);
    for (const std::string_view input : inputs) request += formatted("{}\n{}", input.size(), input);
    return request;
}

std::vector<Run> batch_replies(const Run& driver) {
    std::vector<Run> runs;
    for (std::string_view rest = driver.output; !rest.empty();) {
        std::string_view head = take_line(rest);
        std::array<std::int64_t, 4> numbers{};
        for (std::int64_t& number : numbers) {
            number = take_token(head).value_or(Token{}).value.value_or(-1);
            if (number < 0) return runs;
        }
        const auto [failed, cpu_ms, output_bytes, error_bytes] = numbers;
        if (output_bytes + error_bytes > std::ssize(rest)) break;
        runs.push_back({{Ending::exited, static_cast<int>(failed), cpu_ms},
                        std::string(rest.substr(0, output_bytes)),
                        std::string(rest.substr(output_bytes, error_bytes)),
                        true});
        rest.remove_prefix(output_bytes + error_bytes);
    }
    return runs;
}

}  // namespace unstuck::native
