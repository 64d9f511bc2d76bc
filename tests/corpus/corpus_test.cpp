// A quick part of the corpus through the real binary; bench/judge_corpus.py judges all of it.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <string>

#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

struct Expectation {
    std::string group;
    std::string verdict;
    std::string diagnosis;  // "-" when no mistake may be named
};

std::filesystem::path corpus_folder() { return source_path("tests/data/programs"); }

std::map<std::string, Expectation> read_manifest() {
    std::istringstream rows(file_text(corpus_folder() / "manifest.tsv"));
    std::string name;
    std::getline(rows, name);  // the headings
    std::map<std::string, Expectation> manifest;
    for (Expectation row; rows >> name >> row.group >> row.verdict >> row.diagnosis;) {
        manifest[name] = row;
    }
    return manifest;
}

std::string named_mistake(const nlohmann::json& report) {
    for (const auto& remark : report.at("diagnosis")) {
        const std::string text = remark.at("text");
        if (text.find("like a program that") != std::string::npos) return remark.at("id");
    }
    return "-";
}

TEST(Corpus, ManifestListsEveryProgram) {
    std::set<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_folder())) {
        const std::filesystem::path name = entry.path().lexically_relative(corpus_folder());
        if (entry.is_regular_file() && name.has_parent_path()) files.insert(name);
    }
    std::set<std::string> listed;
    for (const auto& [name, expectation] : read_manifest()) listed.insert(name);
    EXPECT_EQ(listed, files);
}

struct Sample {
    const char* name;
    int most_lines;  // of the failing input
};

class CorpusSlow : public testing::TestWithParam<Sample> {};

TEST_P(CorpusSlow, IsJudgedAsTheManifestSays) {
    const std::string name = GetParam().name;
    const Expectation expected = read_manifest().at(name);
    const Finished run =
        run_unstuck({"judge", name.substr(0, name.find('/')), corpus_folder() / name, "--json"});
    ASSERT_EQ(run.status, expected.group == "right" ? 0 : 1) << run.out << run.err;

    const auto report = nlohmann::json::parse(run.out);
    EXPECT_EQ(report.at("verdict"), expected.verdict);
    EXPECT_EQ(named_mistake(report), expected.diagnosis);
    if (expected.group == "right") return;
    const std::string input = report.at("failure").at("input");
    EXPECT_LE(std::ranges::count(input, '\n'), GetParam().most_lines) << input;
}

std::string sample_name(const testing::TestParamInfo<Sample>& sample) {
    std::string name = sample.param.name;
    std::ranges::replace_if(name, [](char letter) { return letter == '/' || letter == '.'; }, '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(
    Quick, CorpusSlow,
    testing::Values(Sample{"eggs/right/backtrack.c", 0}, Sample{"eggs/wrong/zero_survives.py", 3},
                    Sample{"eggs/wrong/optional_hit.cpp", 4},
                    Sample{"eggs/wrong/never_wasteful.c", 5}, Sample{"ladder/right/deepening.c", 0},
                    Sample{"ladder/wrong/odd_gaps.cpp", 11}, Sample{"ladder/wrong/first_cell.c", 2},
                    Sample{"ladder/wrong/distinct_gaps.cpp", 6},
                    Sample{"ladder/wrong/short_list.c", 6}, Sample{"penguin/right/queue.c", 0},
                    Sample{"penguin/wrong/depth_from_one.c", 3},
                    Sample{"penguin/wrong/follows_chain.py", 7},
                    Sample{"penguin/wrong/BoxedEquals.java", 2500}),
    sample_name);

}  // namespace
}  // namespace unstuck::test
