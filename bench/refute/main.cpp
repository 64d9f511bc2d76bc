// unstuck_refute PROBLEM_FOLDER SOURCE: finds the condition that the judge states for a program,
// and prints it with how many of 1,000 new inputs go against it. See explanations.py.
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "judge/diagnosis/explanations.hpp"
#include "judge/judge.hpp"
#include "native/native_program.hpp"
#include "native/supervisor.hpp"
#include "native/toolchain.hpp"
#include "problems/bundle_problem.hpp"
#include "problems/disk/loading.hpp"

namespace unstuck::judge {
namespace {

nlohmann::json attack(const Trial& failure, Program& program, Problem& problem) {
    const Options usual;
    TestSuite suite(problem, usual);
    suite.round(0);
    Survey survey(failure, program, suite, usual);
    survey.widen();
    const std::optional<Claim> claim = claim_from(survey);
    if (!claim) return nlohmann::json::object();
    std::set<std::string_view> known;
    for (const Sample& sample : survey.samples()) known.insert(sample.trial.test.input);

    // Its seeds give other tests from the generators, and other mutants.
    const Options fresh{.seed = 1000, .survey_ms = 60'000};
    Survey second(failure, program, suite, fresh);
    int tried = 0;
    std::vector<std::string> against;
    for (int round = 0; round < 30 && tried < 1000; ++round) {
        const std::size_t first = second.samples().size();
        round % 3 == 0 ? second.widen() : void(second.challenge({}));
        for (std::size_t index = first; index < second.samples().size() && tried < 1000; ++index) {
            const Sample& sample = second.samples()[index];
            if (known.contains(sample.trial.test.input)) continue;
            ++tried;
            if (claim->is_refuted_by(sample)) against.push_back(sample.trial.test.input);
        }
    }
    return {{"text", claim->remark.text.english}, {"tried", tried}, {"against", against}};
}

}  // namespace
}  // namespace unstuck::judge

int main(int argc, char** argv) try {
    using namespace unstuck;
    if (argc == 2 && argv[1] == native::supervisor_argument) return native::supervise();
    if (argc != 3) return 2;
    const auto toolchain = native::make_toolchain(true, 1);
    problems::BundleProblem problem(problems::load_problem(argv[1]), *toolchain,
                                    native::cache_store());
    const auto program =
        native::open_program(std::filesystem::path(argv[2]), problem.info(), {.sandbox = true});
    const judge::Judgement judgement = judge::Judge(problem, {.diagnose = false}).judge(*program);
    if (judgement.failure() == nullptr) return 1;
    std::cout << judge::attack(judgement.failure()->trial, *program, problem) << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
