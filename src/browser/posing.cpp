#include "browser/posing.hpp"

#include <set>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "browser/worker_program.hpp"
#include "problems/built_in.hpp"
#include "problems/bundle_problem.hpp"
#include "problems/function/function_problem.hpp"
#include "problems/publication.hpp"
#include "puzzles/list.hpp"
#include "report/words.hpp"

namespace unstuck::browser {
namespace {

using problems::Bundle;

problems::Code code_given(const Json& given, std::string_view stem) {
    Source source = source_given(given, stem);
    return {std::move(source.name), std::move(source.text)};
}

void add_test(Bundle& bundle, std::string name, const Json& given) {
    problems::StoredTest test{std::move(name),
                              problems::tidied_input(given.at("input").get<std::string>())};
    if (const std::string output = given.at("output"); !trimmed(output).empty())
        test.answer = output;
    bundle.tests.push_back(std::move(test));
}

// As the command line's loose files do: tests are added, and a program replaces those of its kind.
void add_parts(Bundle& bundle, const Json& parts) {
    if (!parts.at("references").empty()) bundle.references.clear();
    for (const Json& given : parts.at("references"))
        bundle.references.push_back(code_given(given, "reference"));
    if (parts.contains("generator"))
        bundle.generators = {code_given(parts["generator"], "generator")};
    if (parts.contains("validator"))
        bundle.validators = {code_given(parts["validator"], "validator")};
    if (parts.contains("checker")) bundle.checker = code_given(parts["checker"], "checker");
    int number = 0;
    for (const Json& given : parts.at("tests")) add_test(bundle, formatted("#{}", ++number), given);
    bundle.info.time_limit_seconds = parts.value("seconds", bundle.info.time_limit_seconds);
    if (const double tolerance = parts.value("tolerance", 0.0); tolerance > 0)
        problems::allow_tolerance(bundle, tolerance);
}

Bundle bundle_in(const Message& request) {
    const Json& given = request.json.at("problem");
    Bundle bundle;
    if (given.at("kind") == "published") bundle = problems::published_bundle(request.bytes);
    if (given.at("kind") == "own") bundle.info.name = "own";
    add_parts(bundle, given);
    if (!trimmed(request.json.value("output", "")).empty()) {
        add_test(bundle, "yours", request.json);
        // The visitor's word goes before a stored answer to the same input.
        std::rotate(bundle.tests.begin(), bundle.tests.end() - 1, bundle.tests.end());
    }
    if (given.at("kind") == "own" && request.json.contains("input") && bundle.tests.empty())
        add_test(bundle, "yours", request.json);
    if (given.at("kind") == "own" && problems::obstacle_of(bundle)) {
        throw Failure(
            {"There is nothing to test with. Give a reference and a generator, or a test.",
             "채점할 테스트가 없습니다. 정답 코드와 생성기, 또는 테스트를 넣어 주세요."});
    }
    return bundle;
}

functions::FunctionFiles function_files(const Json& given) {
    const auto text_of = [&](const char* key) {
        return source_from(key, Syntax::other, given.at(key));
    };
    functions::FunctionFiles files{
        functions::read_statement("statement", text_of("statement").text)};
    if (Source own = text_of("constraints"); !trimmed(own.text).empty())
        files.constraints = std::move(own);
    for (const Json& reference : given.value("references", Json::array())) {
        files.references.push_back(
            source_given(reference, files.references.empty() ? "reference" : "second"));
    }
    if (given.contains("validator"))
        files.validator = source_given(given["validator"], "validator");
    return files;
}

}  // namespace

Posed::Posed(const Message& request) : source_(source_given(request.json.at("program"), "main")) {
    const Json& given = request.json.at("problem");
    const auto keep = [&](auto problem) {
        fingerprint_ = problem->fingerprint();
        problem_ = std::move(problem);
    };
    if (given.at("kind") == "puzzle") {
        problem_ =
            std::make_unique<problems::BuiltIn>(find_puzzle(given.at("name").get<std::string>()));
    } else if (given.at("kind") == "function") {
        functions::FunctionFiles files = function_files(given);
        files.learner = source_;
        keep(
            std::make_unique<functions::FunctionProblem>(std::move(files), toolchain_, toolchain_));
    } else {
        keep(std::make_unique<problems::BundleProblem>(bundle_in(request), toolchain_, toolchain_));
    }
}

std::unique_ptr<judge::Program> Posed::open_program() {
    const auto open = [&](const Source& source) -> std::unique_ptr<judge::Program> {
        return std::make_unique<WorkerProgram>(source, problem_->info(), obstacle_);
    };
    auto* function = dynamic_cast<functions::FunctionProblem*>(problem_.get());
    return function != nullptr ? function->open(source_, open) : open(source_);
}

Text Posed::obstacle() const { return obstacle_.empty() ? toolchain_.obstacle() : obstacle_; }

Json constraints(const Json& request) {
    const functions::FunctionFiles files = function_files(request);
    return functions::assumptions_text(
        files.constraints ? functions::assumptions_of(files.statement, *files.constraints)
                          : functions::assumptions_of(files.statement),
        files.statement);
}

Json describe(const Message& request) {
    constexpr std::size_t most_samples = 5;
    constexpr std::size_t most_lines = 60;
    const Bundle bundle = problems::published_bundle(request.bytes);
    Json samples = Json::array();
    for (const problems::StoredTest& test : bundle.tests) {
        if (test.origin != judge::Origin::sample || samples.size() == most_samples) continue;
        samples.push_back({{"input", report::excerpt(test.input, most_lines)},
                           {"output", report::excerpt(test.answer.value_or(""), most_lines)}});
    }
    std::set<std::string_view> languages;
    const auto first_reference =
        std::span(bundle.references).first(bundle.references.empty() ? 0 : 1);
    for (const auto codes :
         {first_reference, std::span(bundle.generators), std::span(bundle.validators)}) {
        for (const problems::Code& code : codes) {
            if (!problems::obstacle_in_browser(code))
                languages.insert(language_of(problems::syntax_of(code)));
        }
    }
    const std::optional<Text> obstacle = problems::obstacle_in_browser(bundle);
    return {
        {"title", bundle.info.title.empty() ? verbatim(bundle.info.name) : bundle.info.title},
        {"link", bundle.link},
        {"seconds", bundle.info.time_limit_seconds},
        {"memoryMib", bundle.info.memory_limit_mib},
        {"hasAllowances", bundle.info.has_allowances},
        {"samples", samples},
        {"languages", languages},
        {"obstacle", obstacle ? Json(*obstacle) : Json()},
        {"needsLinux", obstacle && !problems::obstacle_of(bundle) && !bundle.references.empty()},
        {"hasReference", !bundle.references.empty()}};
}

}  // namespace unstuck::browser
