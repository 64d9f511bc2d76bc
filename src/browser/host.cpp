#include "browser/host.hpp"

#include <string>

extern "C" {
[[clang::import_module("host"), clang::import_name("receive")]] void host_receive(char* into);
[[clang::import_module("host"), clang::import_name("tell")]] void host_tell(const char* news,
                                                                            std::size_t bytes);
// The browser suspends the whole stack until the answer is there (JSPI), and gives its length.
[[clang::import_module("host"), clang::import_name("ask")]] std::size_t host_ask(
    const char* question, std::size_t bytes, const char* input, std::size_t input_bytes);
}

namespace unstuck::browser {
namespace {

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Json receive(std::size_t bytes) {
    std::string text(bytes, ' ');
    host_receive(text.data());
    return Json::parse(text);
}

void tell(const Json& news) {
    const std::string text = dumped(news);
    host_tell(text.data(), text.size());
}

Json ask(const Json& question, std::string_view input) {
    const std::string text = dumped(question);
    return receive(host_ask(text.data(), text.size(), input.data(), input.size()));
}

}  // namespace unstuck::browser
