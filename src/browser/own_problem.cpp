#include "browser/own_problem.hpp"

#include <algorithm>
#include <set>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "report/words.hpp"

namespace unstuck::browser {
namespace {

constexpr judge::RunOptions helper_time{20'000};

std::optional<WorkerProgram> helper(const Json& given, const Text& role,
                                    const judge::ProblemInfo& info) {
    if (trimmed(given.at("text").get<std::string>()).empty()) return std::nullopt;
    WorkerProgram program(given, info);
    if (const auto complaints = program.build()) {
        throw Failure(say("The {0} does not compile.\n{1}", "{0}이(가) 컴파일되지 않습니다.\n{1}",
                          role, report::excerpt(*complaints, 8)));
    }
    return program;
}

Text failed(const Text& role, const WorkerProgram& program, const judge::Run& run) {
    return say("The {0} did not run to a good end. {1}\n{2}",
               "{0}이(가) 정상적으로 끝나지 않았습니다. {1}\n{2}", role, program.obstacle(),
               report::excerpt(run.errors, 8));
}

Text reference_role() { return {"reference", "정답 코드"}; }
Text generator_role() { return {"generator", "생성기"}; }

}  // namespace

OwnProblem::OwnProblem(const Json& given, const judge::Options& options)
    : options_(options),
      info_{"own", {"Your own problem", "내 문제"}, given.at("seconds"), 512},
      reference_(helper(given.at("reference"), reference_role(), info_)),
      generator_(helper(given.at("generator"), generator_role(), info_)) {
    for (const Json& test : given.at("tests")) {
        const std::string input = test.at("input");
        std::string output = test.at("output");
        if (trimmed(input).empty() && trimmed(output).empty()) continue;
        const std::string ended = input.ends_with('\n') ? input : input + '\n';
        if (trimmed(output).empty()) output = OwnProblem::answer(ended).value_or("");
        pasted_.push_back({ended, output, judge::Origin::test});
    }
    if (generator_ && !reference_) {
        throw Failure({"A generator needs a reference, to tell the right answers.",
                       "생성기를 쓰려면 정답을 알려 줄 정답 코드도 있어야 합니다."});
    }
}

std::vector<judge::Test> OwnProblem::tests(std::uint64_t seed, int round) {
    if (pasted_.empty() && !generator_) {
        throw Failure(
            {"There is nothing to test with. Give a reference and a generator, or a test.",
             "채점할 테스트가 없습니다. 정답 코드와 생성기, 또는 테스트를 넣어 주세요."});
    }
    if (round == 0) return pasted_;
    return round == 1 && generator_ ? generated(seed) : std::vector<judge::Test>{};
}

// Shortest first, since there is no validator to shrink a failure with.
std::vector<judge::Test> OwnProblem::generated(std::uint64_t first_seed) {
    constexpr std::size_t most_runs = 200;
    const double deadline = options_.clock() + 20;
    std::set<std::string> seen;
    std::vector<judge::Test> tests;
    for (std::size_t runs = 0; runs < most_runs && options_.clock() < deadline; ++runs) {
        options_.on_progress({"making tests", "테스트 만드는 중"}, runs, most_runs);
        const judge::Run run =
            generator_->run_once("", helper_time, {std::to_string(first_seed + runs)});
        if (!run.succeeded()) throw Failure(failed(generator_role(), *generator_, run));
        if (!seen.insert(run.output).second) continue;
        tests.push_back({run.output, *answer(run.output), judge::Origin::generator});
    }
    std::ranges::stable_sort(tests, {}, [](const judge::Test& test) { return test.input.size(); });
    return tests;
}

std::optional<std::string> OwnProblem::answer(std::string_view input) {
    if (!reference_) return std::nullopt;
    const judge::Run run = reference_->run_once(input, helper_time);
    if (run.succeeded()) return run.output;
    throw Failure(failed(reference_role(), *reference_, run) +
                  say("Its input:\n{0}", "입력:\n{0}", report::excerpt(input, 8)));
}

bool OwnProblem::accepts(const judge::Test& test, std::string_view output) {
    return !judge::first_difference(output, test.answer);
}

}  // namespace unstuck::browser
