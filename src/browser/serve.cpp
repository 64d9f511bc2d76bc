// The module's one export.
#include <map>
#include <new>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "browser/judging.hpp"
#include "browser/playing.hpp"
#include "browser/posing.hpp"
#include "unstuck/input.hpp"

namespace unstuck::browser {
namespace {

Json served(const Message& request) {
    static const std::map<std::string, Json (*)(const Json&)> views{
        {"catalogue", catalogue},    {"allowances", allowances}, {"lesson", lesson},
        {"generate", generate},      {"solve", solve},           {"playfield", playfield},
        {"constraints", constraints}};
    static const std::map<std::string, Json (*)(const Message&)> others{{"describe", describe},
                                                                        {"judge", judge_program},
                                                                        {"run", run_program},
                                                                        {"trace", trace_program}};
    const std::string kind = request.json.at("kind");
    return views.contains(kind) ? views.at(kind)(request.json) : others.at(kind)(request);
}

Json reply_to(const Message& request) {
    try {
        return {{"reply", served(request)}};
    } catch (const Failure& failure) {
        return {{"refusal", failure.message()}};
    } catch (const InputError& error) {
        const Text place = say("Line {0}: ", "{0}번째 줄: ", error.line());
        return {{"refusal", (error.line() > 0 ? place : Text{}) + error.cause()}};
    } catch (const std::bad_alloc&) {
        return {{"refusal", Text{"This is too large for the browser's memory.",
                                 "브라우저의 메모리로 다루기에는 너무 큽니다."}}};
    } catch (const std::exception& error) {
        return {{"refusal", say("Internal error: {0}", "내부 오류: {0}", error.what())}};
    }
}

}  // namespace
}  // namespace unstuck::browser

extern "C" void serve(std::size_t request_bytes) {
    using namespace unstuck::browser;
    tell(reply_to(receive(request_bytes)));
}
