#include "browser/host.hpp"

#include <chrono>
#include <cstdint>
#include <vector>

extern "C" {
[[clang::import_module("host"), clang::import_name("receive")]] void host_receive(char* into);
[[clang::import_module("host"), clang::import_name("tell")]] void host_tell(const char* news,
                                                                            std::size_t length);
// The browser suspends the whole stack until the answer is there (JSPI), and gives its length.
// `spans` holds the start and the length of each attachment.
[[clang::import_module("host"), clang::import_name("ask")]] std::size_t host_ask(
    const char* question, std::size_t length, const std::uintptr_t* spans, std::size_t count);
}

namespace unstuck::browser {
namespace {

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Message receive(std::size_t length) {
    std::string bytes(length, ' ');
    host_receive(bytes.data());
    const std::size_t end = bytes.find('\0');
    Json json = Json::parse(std::string_view(bytes).substr(0, end));
    bytes.erase(0, end + 1);
    return {std::move(json), std::move(bytes)};
}

void tell(const Json& news) {
    const std::string text = dumped(news);
    host_tell(text.data(), text.size());
}

Message ask(const Json& question, std::span<const std::string_view> attachments) {
    const std::string text = dumped(question);
    std::vector<std::uintptr_t> spans;
    for (const std::string_view bytes : attachments)
        spans.insert(spans.end(), {reinterpret_cast<std::uintptr_t>(bytes.data()), bytes.size()});
    return receive(host_ask(text.data(), text.size(), spans.data(), attachments.size()));
}

void tell_progress(const Text& stage, std::size_t done, std::size_t total) {
    static std::string told;
    static double next = 0;
    if (stage.english == told && seconds_now() < next) return;
    told = stage.english;
    next = seconds_now() + 0.1;
    tell({{"progress", {{"stage", stage}, {"done", done}, {"total", total}}}});
}

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

}  // namespace unstuck::browser
