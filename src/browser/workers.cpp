#include "browser/workers.hpp"

#include <algorithm>
#include <array>
#include <csignal>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck::browser {
namespace {

struct PageLanguage {
    Syntax syntax;
    std::string_view name;
    std::string_view extension;
};

constexpr std::array<PageLanguage, 4> page_languages{{{Syntax::c, "c", ".c"},
                                                      {Syntax::cpp, "cpp", ".cpp"},
                                                      {Syntax::python, "python", ".py"},
                                                      {Syntax::javascript, "javascript", ".js"}}};

Text lack_of(const std::string& feature) {
    return say("The browser lacks something that the program uses: {0}.",
               "프로그램이 쓰는 기능({0})이 브라우저에는 없습니다.", printable(feature, 80));
}

// C++ that uses only C's headers looks like C.
bool is_cpp_after_all(const std::string& text) {
    const auto compiles = [&](Syntax syntax) {
        const Build build = build_in_page({syntax, text, "plain"});
        return build.handle || holds_any(build.complaints, {"undefined symbol: main"});
    };
    return !compiles(Syntax::c) && compiles(Syntax::cpp);
}

void settle_ending(WorkerRun& result, const Json& answer) {
    using judge::Ending;
    static const std::map<std::string_view, std::pair<Ending, int>> as_on_linux{
        {"aborted", {Ending::signalled, SIGABRT}},
        {"bad_access", {Ending::signalled, SIGSEGV}},
        {"bad_division", {Ending::signalled, SIGFPE}},
        {"illegal", {Ending::signalled, SIGILL}},
        {"out_of_time", {Ending::out_of_time, 0}},
        {"out_of_memory", {Ending::out_of_memory, 0}},
        {"flooded", {Ending::flooded, 0}}};
    const std::string ending = answer.at("ending");
    if (ending == "exited") return;
    if (const auto same = as_on_linux.find(ending); same != as_on_linux.end()) {
        std::tie(result.run.ending, result.run.code) = same->second;
        return;
    }
    result.run.ending = Ending::unsupported;
    if (ending == "lacking") {
        result.obstacle = lack_of(answer.at("feature"));
    } else if (ending == "busy") {
        result.obstacle = {
            "The computer was too busy to time the program. Keep this tab in front, and try again.",
            "컴퓨터가 바빠서 시간을 잴 수 없었습니다. 이 탭을 앞에 두고 다시 해 보세요."};
    } else {
        result.obstacle = {"The recursion goes deeper than the browser's stack allows.",
                           "재귀가 브라우저의 스택이 허용하는 것보다 깊습니다."};
        result.depth = ending == "endless_recursion" ? WorkerRun::Depth::endless
                                                     : WorkerRun::Depth::past_the_browser;
    }
}

}  // namespace

std::string_view language_of(Syntax syntax) {
    return std::ranges::find(page_languages, syntax, &PageLanguage::syntax)->name;
}

bool is_compiled(Syntax syntax) { return syntax == Syntax::c || syntax == Syntax::cpp; }

Source source_given(const Json& given, std::string_view stem) {
    const std::string text = given.at("text");
    std::string name = given.at("language");
    if (name == "c" && given.value("isGuess", false) && is_cpp_after_all(text)) name = "cpp";
    const auto language = std::ranges::find(page_languages, name, &PageLanguage::name);
    if (language == page_languages.end()) {
        throw Failure(say("The {0} is in Java, which does not run in a browser.",
                          "{0}: Java는 브라우저에서 실행할 수 없습니다.", stem));
    }
    return source_from(formatted("{}{}", stem, language->extension), language->syntax, text);
}

Build build_in_page(const BuildOrder& order) {
    const Json answer = ask({{"kind", "build"},
                             {"language", language_of(order.syntax)},
                             {"text", order.text},
                             {"variant", order.variant},
                             {"recipe", order.recipe},
                             {"headers", order.headers},
                             {"sharedTestlib", order.shared_testlib},
                             {"usesStandIn", order.uses_stand_in}})
                            .json;
    if (answer.contains("handle"))
        return {answer["handle"].get<int>(), answer.value("recipe", Json())};
    if (answer.contains("lacking")) return {.obstacle = lack_of(answer["lacking"])};
    Build refused{.complaints = answer.at("complaints")};
    if (!answer.at("isSure")) {
        refused.obstacle = {"The browser's Clang refuses the program, but GCC may accept it.",
                            "브라우저의 Clang은 이 코드를 거부하지만 GCC에서는 될 수도 있습니다."};
    }
    return refused;
}

WorkerRun run_in_page(const Job& job) {
    std::vector<std::string> file_names;
    std::vector<std::string_view> attachments{job.call.input};
    for (const auto& [name, bytes] : job.call.files) {
        file_names.push_back(name);
        attachments.push_back(bytes);
    }
    auto [answer, output] = ask({{"kind", "run"},
                                 {"handle", job.handle},
                                 {"args", job.call.arguments},
                                 {"fileNames", file_names},
                                 {"cpuMs", job.options.cpu_ms},
                                 {"memoryBytes", job.memory_bytes},
                                 {"outputBytes", job.options.output_bytes},
                                 {"isAlone", job.is_alone}},
                                attachments);
    WorkerRun result{{{judge::Ending::exited, answer.value("code", 0), answer.at("cpuMs"),
                       answer.at("peakBytes")},
                      std::move(output),
                      answer.at("errors")}};
    settle_ending(result, answer);
    return result;
}

}  // namespace unstuck::browser
