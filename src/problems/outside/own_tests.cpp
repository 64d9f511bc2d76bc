#include "problems/outside/own_tests.hpp"

#include <algorithm>
#include <set>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/random.hpp"
#include "base/unicode.hpp"
#include "source/source.hpp"
#include "system/files.hpp"

namespace unstuck::problems {
namespace {

using judge::Test;

// As an online judge would hold it, whichever editor saved it.
std::string text_of(const Path& path) {
    return source_from("", Syntax::other, read_file(path)).text;
}

[[noreturn]] void fail_as_broken(const native::Helper& helper, const Text& occasion,
                                 const judge::Run& run) {
    throw Failure(say("{0} fails ({1}), so there is no verdict: {2}",
                      "{0} 실행에 실패해({1}) 채점하지 못했습니다: {2}", helper.name, occasion,
                      how_it_failed(run)));
}

Test test_from(const FixedTest& fixed, ProblemPrograms& programs) {
    Test test{.input = {},
              .answer = fixed.answer.empty() ? "" : text_of(fixed.answer),
              .origin = fixed.origin,
              .purpose = verbatim(printable(fixed.input.filename().string()))};
    if (fixed.is_generated) {
        native::Helper& generator = programs.single_generator(fixed.input);
        judge::Run run = programs.runner().run({&generator});
        if (!run.succeeded() && run.ending != judge::Ending::flooded)
            fail_as_broken(generator, {"making its test", "테스트 생성"}, run);
        if (run.succeeded()) test.input = std::move(run.output);
    } else {
        test.input = text_of(fixed.input);
    }
    test.cost = cost_of(test.input, 0);
    return test;
}

// Returns the reference's time in all.
std::int64_t add_answers(std::vector<Test>& tests, ProblemPrograms& programs) {
    std::vector<native::Call> calls;
    calls.reserve(tests.size());
    for (const Test& test : tests)
        calls.push_back({.helper = programs.reference(), .input = test.input});
    std::vector<judge::Run> runs = programs.runner().run(calls);
    std::vector<Test> answered;
    std::int64_t spent_ms = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        Test& test = tests[index];
        spent_ms += runs[index].cpu_ms;
        if (!runs[index].succeeded()) {
            if (runs[index].ending == judge::Ending::flooded ||
                programs.validate(test.input).objection)
                continue;
            fail_as_broken(*programs.reference(), test.purpose, runs[index]);
        }
        test.answer = std::move(runs[index].output);
        test.cost = cost_of(test.input, runs[index].cpu_ms);
        answered.push_back(std::move(test));
    }
    tests = std::move(answered);
    return spent_ms;
}

}  // namespace

Cost cost_of(std::string_view input, std::int64_t reference_ms) {
    if (input.size() > 8000) return Cost::large;
    return reference_ms > 100 ? Cost::slow_search : Cost::tiny;
}

std::vector<Test> tests_with_answers(const ProblemFiles& files, ProblemPrograms& programs) {
    std::vector<Test> tests;
    for (const FixedTest& fixed : files.tests) {
        if (fixed.answer.empty()) continue;
        tests.push_back(test_from(fixed, programs));
        if (fixed.is_generated && tests.back().input.empty()) tests.pop_back();  // too long for us
    }
    return tests;
}

std::vector<Test> tests_without_answers(const ProblemFiles& files, ProblemPrograms& programs) {
    std::vector<Test> tests;
    for (const FixedTest& fixed : files.tests) {
        if (fixed.answer.empty()) tests.push_back(test_from(fixed, programs));
    }
    std::erase_if(tests, [](const Test& test) { return test.input.empty(); });
    if (files.is_output_only)
        tests = {{.input = {},
                  .answer = {},
                  .origin = judge::Origin::test,
                  .purpose = {"no input", "입력 없음"}}};
    if (!tests.empty()) add_answers(tests, programs);
    return tests;
}

std::vector<Test> generated_tests(ProblemPrograms& programs, std::uint64_t seed) {
    constexpr std::size_t all_runs = 100;
    constexpr std::int64_t budget_ms = 4000;
    const std::vector<native::Helper*>& generators = programs.generators();
    const int first_seed = Random(seed).below(1'000'000'000);
    std::vector<Test> all;
    std::set<std::string> seen;
    std::int64_t spent_ms = 0;
    for (std::size_t done = 0; !generators.empty() && done < all_runs && spent_ms < budget_ms;) {
        std::vector<native::Call> calls;
        for (const std::size_t end =
                 std::min(all_runs, done + std::clamp(done, 2 * generators.size(), all_runs));
             done < end; ++done) {
            calls.push_back(
                {generators[done % generators.size()], {std::to_string(first_seed + done)}});
        }
        std::vector<judge::Run> runs = programs.runner().run(calls);
        std::vector<Test> tests;
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const Text purpose =
                say("{0}, seed {1}", "{0}, 시드 {1}",
                    Path(calls[index].helper->name).filename().string(), calls[index].arguments[0]);
            spent_ms += runs[index].cpu_ms + std::ssize(runs[index].output) / 10'000;
            // Many a generator has a rare seed that it cannot do; one that can do none is broken.
            if (seen.empty() && !runs[index].succeeded() && index + 1 == runs.size() && done >= 16)
                fail_as_broken(*calls[index].helper, purpose, runs[index]);
            if (runs[index].succeeded() && seen.insert(runs[index].output).second) {
                tests.push_back({.input = std::move(runs[index].output),
                                 .answer = {},
                                 .origin = judge::Origin::generator,
                                 .purpose = purpose});
            }
        }
        if (seen.empty() && spent_ms >= budget_ms)
            fail_as_broken(*calls[0].helper, {"every seed", "모든 시드"}, runs[0]);
        if (!tests.empty()) spent_ms += add_answers(tests, programs);
        std::ranges::move(tests, std::back_inserter(all));
    }
    return all;
}

}  // namespace unstuck::problems
