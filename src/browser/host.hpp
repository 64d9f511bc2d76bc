// The page around this module. web/site/core/protocol.ts gives the shapes of the messages.
#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>

#include "unstuck/text.hpp"

namespace unstuck {

inline void to_json(nlohmann::json& json, const Text& text) {
    json = {{"en", text.english}, {"ko", text.korean}};
}

}  // namespace unstuck

namespace unstuck::browser {

using Json = nlohmann::json;

// What may be megabytes, or no text at all, travels beside the JSON.
struct Message {
    Json json;
    std::string bytes;
};

// Takes the message that the page holds ready.
Message receive(std::size_t length);
void tell(const Json& news);
// Waits for the page's answer.
Message ask(const Json& question, std::span<const std::string_view> attachments = {});

// A few times a second at most, unless the stage is new. `total` is 0 when it is not known.
void tell_progress(const Text& stage, std::size_t done, std::size_t total);
double seconds_now();

}  // namespace unstuck::browser
