#include "judge/declining.hpp"

#include "base/format.hpp"

namespace unstuck::judge {

void decline_unsure_failure(HuntResult& result, Program& program, TestSuite& suite) {
    constexpr std::int64_t brief_ms = 1000;
    constexpr std::size_t most_tried = 100;
    constexpr int most_time_outs = 2;
    constexpr int least_percent = 20;
    Problem& problem = suite.problem();
    const std::optional<FunctionInfo>& function = problem.info().function;
    if (!function || function->unsure_because.empty() || !result.failure ||
        result.failure->test.origin != Origin::inferred)
        return;

    std::vector<const Test*> tests = suite.tiny_tests();
    std::erase_if(tests, [](const Test* test) { return test->origin != Origin::inferred; });
    tests.resize(std::min(tests.size(), most_tried));
    int tried = 0;
    int failed = 0;
    int time_outs = 0;
    run_briefly(program, problem, tests, brief_ms, [&](const Trial& trial) {
        ++tried;
        failed += trial.verdict == Verdict::accepted ? 0 : 1;
        time_outs += trial.verdict == Verdict::time_limit ? 1 : 0;
        return time_outs < most_time_outs;
    });

    if (failed == 0 || 100 * failed < least_percent * tried) return;

    result.caveats.push_back(
        {"inputs-unsure", say("It fails {0} of {1} inputs that we made up, such as {2}. Right "
                              "programs do that too on illegal "
                              "inputs, and {3}; so those are not counted. If that input is legal, "
                              "your program is wrong. "
                              "Say what is legal with --constraints, --validator or --generator.",
                              "자동 생성한 입력 {1}개 중 {0}개에서 실패합니다(예: {2}). 조건에 "
                              "어긋난 입력에서는 맞는 코드도 그럴 수 "
                              "있고, {3}. 그래서 이 입력들은 채점에서 뺐습니다. 위 입력이 조건에 "
                              "맞다면 코드가 틀린 것입니다. "
                              "--constraints, --validator, --generator로 조건을 알려 주세요.",
                              failed, tried, problem.describe(result.failure->test.input),
                              function->unsure_because)});
    result.failure.reset();
    result.evidence.by_origin.erase(Origin::inferred);
    result.evidence.without_answer = 0;
    result.evidence.losses.clear();
}

}  // namespace unstuck::judge
