// Building and running in the page's Web Workers, for a learner's program and a problem's alike.
#pragma once

#include <map>
#include <optional>

#include "browser/host.hpp"
#include "judge/program.hpp"
#include "problems/toolchain.hpp"

namespace unstuck::browser {

// As the page calls a language: "python".
std::string_view language_of(Syntax syntax);
bool is_compiled(Syntax syntax);

// From the page's language and text, named `stem` with the language's extension. Throws Failure
// for a language that no browser runs.
Source source_given(const Json& given, std::string_view stem);

struct BuildOrder {
    Syntax syntax;
    std::string_view text;
    std::string_view variant;  // as web/site/programs/runner.ts names them
    Json recipe{};             // of the program that this is a copy of
    std::map<std::string, std::string> headers{};
    std::string shared_testlib{};  // the name under which the collection publishes it
    bool uses_stand_in = false;
};

struct Build {
    std::optional<int> handle{};  // the page's number for the executable
    Json recipe{};                // the way of compiling that worked
    std::string complaints{};
    Text obstacle{};  // set when Linux might have built it
};

Build build_in_page(const BuildOrder& order);

struct Job {
    int handle;
    problems::Call call;
    judge::RunOptions options;
    std::int64_t memory_bytes;
    bool is_alone = false;  // a verdict may rest on it
};

struct WorkerRun {
    judge::Run run;
    Text obstacle{};  // a sentence on why its ending is `unsupported`
    enum class Depth { fits, past_the_browser, endless } depth = Depth::fits;
};

WorkerRun run_in_page(const Job& job);

}  // namespace unstuck::browser
