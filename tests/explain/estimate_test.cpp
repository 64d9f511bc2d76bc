#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "explain/estimate/tally.hpp"
#include "puzzles/list.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

nlohmann::json estimate_of(const std::string& puzzle, const std::string& input) {
    return nlohmann::json::parse(run_unstuck({"estimate", puzzle, "--json"}, {.input = input}).out);
}

TEST(Estimate, CountsTheCallsOfThePlainMethod) {
    const std::vector<std::tuple<std::string, std::string, int>> cases{
        {"eggs", "1 5 5", 2},            // the turn passes
        {"eggs", "3 9 1 9 1 9 1", 15},   // 1 + 2 + 4 + 8
        {"eggs", "3 1 1 1 1 1 1", 7},    // two first hits, then two passes each
        {"ladder", "4 0 9", 1},          // already right
        {"ladder", "2 1 4 1 1", 4},      // the first place works; the others are cut
        {"ladder", "3 2 3 1 1 2 2", 3},  // two free places, which touch
        {"ladder", "3000 0 3000", 1},    // too large to probe
        {"penguin", "5 2 3 1 3 2 3 3 4 4 5", 5}};
    for (const auto& [puzzle, input, calls] : cases) {
        const nlohmann::json result = estimate_of(puzzle, input);
        EXPECT_EQ(result["nodes"], calls) << input;
        EXPECT_EQ(result["exact"], true) << input;
    }
}

TEST(EstimateSlow, CountsTheWorstOfficialInputs) {
    const auto eggs =
        estimate_of("eggs", file_text(source_path("tests/data/faults/eggs/timeout.in")));
    EXPECT_EQ(eggs["nodes"], 6'725'601);
    EXPECT_EQ(eggs["worst_case"], 5'764'801);
    const auto ladder =
        estimate_of("ladder", file_text(source_path("tests/data/faults/ladder/timeout.in")));
    EXPECT_EQ(ladder["exact"], true);
    EXPECT_EQ(ladder["worst_case"], 1 + 259 + 33'411 + 2'862'209);
}

TEST(Estimate, CountsWhatTheStrongerRulesLeave) {
    const std::vector<std::tuple<std::string, std::string, int>> cases{
        {"eggs", "3 9 1 9 1 9 1", 1},            // nothing can break
        {"eggs", "3 1 1 1 1 1 1", 6},            // the second play is cut before its last turn
        {"ladder", "8 4 2 1 1 1 3 1 5 1 7", 1},  // four cycles are missing
        {"ladder", "2 1 4 1 1", 4}};
    for (const auto& [puzzle, input, calls] : cases) {
        EXPECT_EQ(estimate_of(puzzle, input)["stronger_rules"][0]["nodes"], calls) << input;
    }
}

TEST(Estimate, ProbingFindsTheCountWithinItsMargin) {
    const Puzzle& eggs = find_puzzle("eggs");
    for (const Family& family : eggs.generator().families) {
        const auto tray =
            eggs.rules().read(generated_text(eggs.generator(), family.name, {6}, 1), {}, {});
        const SearchSize size = tray->search_size();
        const explain::Tally probed = explain::probe_calls(*size.stages.back().tree(), 50'000);
        const double counted = explain::tally_stages(size)[size.stages.size() - 1].counted.value();
        EXPECT_NEAR(probed.calls.value(), counted, 2 * probed.margin * counted + 1e-3)
            << family.name;
        EXPECT_LT(probed.margin, 0.1);
    }
}

TEST(EstimateSlow, SaysWhenItIsOnlyAnUpperEstimate) {
    const Finished run = run_unstuck({"estimate", "ladder"}, {.input = "40 4 60 1 1 1 3 1 5 1 7"});
    EXPECT_THAT(run.out, testing::HasSubstr("only an upper estimate"));
    EXPECT_THAT(run.out, testing::HasSubstr("too slow"));
}

}  // namespace
}  // namespace unstuck::test
