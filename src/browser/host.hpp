// The page around this module. Messages are JSON; web/site/core/protocol.ts gives their shapes.
#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <string_view>

#include "unstuck/text.hpp"

namespace unstuck {

inline void to_json(nlohmann::json& json, const Text& text) {
    json = {{"en", text.english}, {"ko", text.korean}};
}

}  // namespace unstuck

namespace unstuck::browser {

using Json = nlohmann::json;

// Takes the message that the page holds ready.
Json receive(std::size_t bytes);
void tell(const Json& news);
// Waits for the page's answer. An input travels beside the question, since it may be megabytes.
Json ask(const Json& question, std::string_view input = {});

}  // namespace unstuck::browser
