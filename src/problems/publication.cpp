#include "problems/publication.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "judge/packing.hpp"

namespace unstuck::problems {
namespace {

constexpr std::string_view shared_prefix = "shared/testlib-";

bool runs_in_browser(const Code& code) { return !obstacle_in_browser(code); }

Text obstacle_in_part(const Code& code) {
    return say("A browser cannot run this problem's {0}. {1}",
               "이 문제에 딸린 {0}을(를) 브라우저에서는 실행할 수 없습니다. {1}", code.name,
               *obstacle_in_browser(code));
}

}  // namespace

Syntax syntax_of(const Code& code) {
    const std::string_view name = code.name;
    if (code.runtime == scripted_runtime) return Syntax::other;
    if (name.ends_with(".c")) return Syntax::c;
    if (name.ends_with(".cpp") || name.ends_with(".cc") || name.ends_with(".cxx"))
        return Syntax::cpp;
    if (name.ends_with(".js") || name.ends_with(".cjs")) return Syntax::javascript;
    return name.ends_with(".py") ? Syntax::python : Syntax::other;
}

std::optional<Text> obstacle_in_browser(const Code& code) {
    if (syntax_of(code) == Syntax::other) {
        return Text{"It is not in C, C++, Python or JavaScript.",
                    "C, C++, Python, JavaScript가 아닙니다."};
    }
    for (const std::string_view line : lines_of(code.text)) {
        const std::string_view words = trimmed(line);
        if (!words.starts_with("#include") && !words.starts_with("import ")) continue;
        for (const char* library : {"boost/", "ext/", "atcoder/", "intrin.h", "extc++", "numpy"}) {
            if (holds_any(words, {library}))
                return say("It needs `{0}`.", "필요한 것: `{0}`", words.substr(0, 60));
        }
    }
    return std::nullopt;
}

std::optional<Text> obstacle_in_browser(const Bundle& bundle) {
    if (const auto obstacle = obstacle_of(bundle)) {
        // The rest of it is advice for the command line.
        const auto clause = [](const std::string& text, std::string_view end) {
            return text.substr(0, text.find(end));
        };
        return say("This problem cannot be judged: {0}.", "이 문제는 채점할 수 없습니다: {0}.",
                   Text{clause(obstacle->english, "; "), clause(obstacle->korean, ". ")});
    }
    const auto has_answer = [](const StoredTest& test) { return test.answer.has_value(); };
    if (bundle.references.empty() && std::ranges::none_of(bundle.tests, has_answer)) {
        return Text{"This problem comes with no right program and no answers. Add a reference.",
                    "이 문제에는 정답 코드도 답도 없습니다. 정답 코드를 넣어 주세요."};
    }
    // A package stores every answer, and its validators only guard inputs that are made.
    const bool needs_reference =
        bundle.convention != Convention::kattis && !bundle.references.empty();
    if (needs_reference && std::ranges::none_of(bundle.references, runs_in_browser))
        return obstacle_in_part(bundle.references[0]);
    std::vector<Code> others = bundle.generators;
    others.insert(others.end(), bundle.validators.begin(), bundle.validators.end());
    if (bundle.checker) others.push_back(*bundle.checker);
    for (const StoredTest& test : bundle.tests) {
        if (test.printer) others.push_back(*test.printer);
    }
    const auto lacking = std::ranges::find_if_not(others, runs_in_browser);
    return lacking == others.end() ? std::nullopt : std::optional(obstacle_in_part(*lacking));
}

Publication publication_of(Bundle bundle) {
    Publication publication{.bytes = {}, .testlib = std::move(bundle.testlib)};
    if (!publication.testlib.empty()) {
        publication.testlib_name =
            formatted("{}{:x}", shared_prefix, std::hash<std::string>()(publication.testlib));
    }
    bundle.testlib = publication.testlib_name;
    if (std::ranges::any_of(bundle.references, runs_in_browser))
        std::erase_if(bundle.references, std::not_fn(runs_in_browser));
    publication.bytes = packed_bytes(bundle);
    return publication;
}

Bundle published_bundle(std::string_view bytes) { return Unpacker{bytes}.taken<Bundle>(); }

bool is_shared_name(std::string_view testlib) { return testlib.starts_with(shared_prefix); }

}  // namespace unstuck::problems
