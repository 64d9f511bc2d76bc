// What release 0.1.0 offers on the command line. Add to these tests; never loosen them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

using nlohmann::json;
using ::testing::ContainsRegex;
using ::testing::IsSupersetOf;
using ::testing::StartsWith;
using Words = std::vector<std::string>;

constexpr const char* both_break = "2\n1 5\n1 5\n";

Words keys_of(const json& object) {
    Words keys;
    for (const auto& item : object.items()) keys.push_back(item.key());
    return keys;
}

json json_of(const Words& arguments, const std::string& input = both_break) {
    return json::parse(run_unstuck(arguments, {.input = input}).out);
}

TEST(ReleasedCommands, KeepTheirFlags) {
    const std::map<std::string, Words> flags{
        {"solve",
         {"--moves", "--json", "--method", "--time-limit", "--threads", "--memory-limit",
          "--max-added"}},
        {"verify", {}},
        {"validate", {"--strict"}},
        {"gen", {"--family", "--size", "--seed", "--list"}},
        {"show", {}},
        {"explain", {"-o", "--output", "--plan", "--time-limit", "--max-added"}},
        {"estimate", {"--json"}},
        {"export", {"--format", "-o", "--output", "--seed", "--force"}},
        {"judge",
         {"--hint", "--case", "--json", "--csv", "--report", "--runtime", "--command",
          "--time-limit", "--memory-limit", "--budget", "--seed", "--threads", "--sandbox",
          "--no-sandbox"}},
    };
    for (const auto& [command, names] : flags) {
        const Finished help = run_unstuck({command, "--help", "--lang", "en"});
        EXPECT_EQ(help.status, 0) << command;
        for (const std::string& name : names) {
            EXPECT_THAT(help.out, ContainsRegex("[ ,]" + name + "[ ,\n]")) << command;
        }
    }
    EXPECT_THAT(run_unstuck({"--version"}).out, StartsWith("unstuck "));
}

TEST(ReleasedCommands, KeepTheirExitStatuses) {
    const Scratch files;
    const std::string tray = files.write("tray.in", both_break);
    const std::string hard = files.write(
        "hard.in", run_unstuck({"gen", "eggs", "--family", "solid", "--size", "40"}).out);
    const std::string right = files.write("right.py", "print(2)\n");
    const std::string wrong = files.write("wrong.py", "print(1)\n");
    const std::vector<std::pair<int, Words>> statuses{
        {0, {"solve", "16987", tray}},
        {0, {"validate", "eggs", tray, "--strict"}},
        {0, {"judge", "eggs", right, "--case", tray}},
        {0, {"judge", "16987", right, "--case", tray, "--runtime", "python"}},
        {0, {"judge", "eggs", "--command", "echo 2", "--case", tray}},
        {1, {"validate", "eggs", hard}},
        {1, {"verify", "eggs", tray, files.write("self.moves", "1 1\n")}},
        {1, {"judge", "eggs", wrong, "--case", tray}},
        {1, {"judge", "eggs", right, wrong, "--case", tray, "--no-sandbox"}},
        {2, {"solve", "eggs", files.path("missing.in")}},
        {2, {"solve", "eggs", tray, "--no-such-flag"}},
        {2, {"judge", "no-such-puzzle", right}},
        {2, {"judge", "eggs", files.path("missing.py")}},
        {2, {"export", "eggs", "--format", "source", "-o", right}},
        {3, {"solve", "eggs", hard, "--method", "plain", "--time-limit", "0.05"}},
    };
    for (const auto& [status, arguments] : statuses) {
        EXPECT_EQ(run_unstuck(arguments).status, status) << ::testing::PrintToString(arguments);
    }
}

TEST(ReleasedCommands, SolveAndEstimateKeepTheirJson) {
    const json solved = json_of({"solve", "eggs", "--json"});
    const json wanted = json::parse(
        R"({"puzzle":"eggs","status":"solved","answer":2,"lower":2,"upper":2,"moves":[[1,2]]})");
    for (const auto& item : wanted.items()) EXPECT_EQ(solved.at(item.key()), item.value());

    const json estimate = json_of({"estimate", "eggs", "--json"});
    EXPECT_THAT(keys_of(estimate),
                IsSupersetOf({"puzzle", "nodes", "exact", "margin", "upper_estimate", "log10_nodes",
                              "worst_case", "operations"}));
    EXPECT_THAT(keys_of(estimate.at("rules").at(0)),
                IsSupersetOf({"rule", "nodes", "exact", "margin", "upper_estimate"}));
    EXPECT_THAT(keys_of(estimate.at("languages").at(0)),
                IsSupersetOf({"language", "seconds", "allowed_seconds"}));
    EXPECT_EQ(estimate.at("rules").back().at("nodes"), estimate.at("nodes"));
}

TEST(ReleasedCommands, JudgeKeepsItsJson) {
    const Scratch files;
    const auto record = [&](const std::string& name, const std::string& code) {
        return json_of({"judge", "eggs", files.write(name, code), "--json", "--case", "-"});
    };
    const json wrong = record("wrong.py", "print(1)\n");
    EXPECT_THAT(keys_of(wrong),
                IsSupersetOf({"source", "tests", "warnings", "cpu_ms", "memory_kib"}));
    EXPECT_EQ(wrong.at("verdict"), "wrong_answer");
    EXPECT_EQ(wrong.at("time_limit_ms"), 8000);
    EXPECT_EQ(wrong.at("memory_limit_mib"), 1056);
    EXPECT_EQ(wrong.at("failure").at("input"), both_break);
    EXPECT_EQ(wrong.at("failure").at("expected"), 2);
    EXPECT_EQ(wrong.at("failure").at("output"), "1\n");
    EXPECT_EQ(wrong.at("failure").at("stderr"), "");
    EXPECT_EQ(wrong.at("diagnosis").at(0).at("id"), "too-low");
    EXPECT_TRUE(wrong.at("diagnosis").at(0).at("text").is_string());

    EXPECT_TRUE(record("right.py", "print(2)\n").at("failure").is_null());
    EXPECT_TRUE(record("broken.py", "print(\n").at("compiler_output").is_string());

    const Finished batch =
        run_unstuck({"judge", "eggs", files.path("missing.py"), files.path("right.py"), "--json",
                     "--case", "-", "--no-sandbox"},
                    {.input = both_break});
    const json unjudged = json::parse(batch.out.substr(0, batch.out.find('\n')));
    EXPECT_TRUE(unjudged.at("verdict").is_null());
    EXPECT_TRUE(unjudged.at("error").is_string());
}

TEST(ReleasedCommands, JudgeKeepsItsCsvColumns) {
    const Finished run = run_unstuck(
        {"judge", "eggs", "--command", "echo 1", "--csv", "--case", "-"}, {.input = both_break});
    EXPECT_THAT(run.out, StartsWith("\xEF\xBB\xBF"
                                    "source,verdict,tests,cpu_ms,memory_kib,diagnosis,warnings,"
                                    "input,expected,output\r\necho 1,wrong_answer,1,"));
    EXPECT_THAT(run.out, ::testing::EndsWith(",\"2\n1 5\n1 5\",2,1\r\n"));
}

TEST(ReleasedCommands, FamiliesKeepTheirBytes) {
    std::istringstream rows(file_text(source_path("tests/data/released/families.tsv")));
    int count = 0;
    for (std::string puzzle, family, digest; rows >> puzzle >> family >> digest; ++count) {
        const Finished made =
            run_unstuck({"gen", puzzle, "--family", family, "--size", "9", "--seed", "5"});
        EXPECT_THAT(run_program({"sha256sum"}, {.input = made.out}).out, StartsWith(digest))
            << puzzle << ' ' << family;
    }
    EXPECT_EQ(count, 29);
}

}  // namespace
}  // namespace unstuck::test
