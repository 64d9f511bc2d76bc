#include "export/first_release.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

#include "base/format.hpp"
#include "export/manifest.hpp"

namespace unstuck::exporting {
namespace {

namespace fs = std::filesystem;

constexpr int most_released_tests = 150;
constexpr std::chrono::minutes longest_export{1};

std::string_view released_hashes() { return asset("src/export/assets/first_release.txt"); }

bool is_released(std::string_view name, std::string_view bytes) {
    return released_hashes().find(manifest_line(name, bytes) + '\n') != std::string_view::npos;
}

// The first line of problem.yaml names the seed.
std::string with_default_seed(std::string text) {
    constexpr std::string_view before = "# Made by unstuck 0.1.0 with seed ";
    if (!text.starts_with(before)) return text;
    const std::size_t end = text.find_first_not_of("0123456789", before.size());
    return text.replace(before.size(), end - before.size(), "1");
}

std::set<std::string> fixed_files(const fs::path& root, bool is_package) {
    std::set<std::string> found;
    for (const std::string_view line : lines_of(released_hashes())) {
        const std::string name(line.substr(line.find(' ') + 1));
        if (line.starts_with('#') || name.starts_with('(')) continue;
        if (name.starts_with("unstuck-") == is_package) continue;
        const std::optional<std::string> bytes = plain_file(root, name);
        if (bytes && is_released(name, with_default_seed(*bytes))) found.insert(name);
    }
    return found;
}

bool is_right_test(const std::string& input, const std::string& answer,
                   std::span<const Puzzle> puzzles) {
    return std::ranges::any_of(puzzles, [&](const Puzzle& puzzle) {
        try {
            const auto checked = puzzle.rules().read(input, {Limits::official, Layout::strict}, {});
            return answer == formatted("{}\n", *checked->solve({.with_moves = false}).answer);
        } catch (const InputError&) {
            return false;
        }
    });
}

struct OldTest {
    std::vector<std::string> names;  // the input, the answer, and in a package the purpose
    bool has_hash = false;
    bool has_form = false;
};

OldTest examine_test(const fs::path& root, bool is_package, int number, fs::file_time_type latest,
                     std::span<const Puzzle> puzzles) {
    const std::string stem = formatted("{}{:03}", is_package ? "data/secret/" : "unstuck-", number);
    OldTest test{{stem + ".in", stem + (is_package ? ".ans" : ".out")}};
    if (is_package) test.names.push_back(stem + ".desc");
    std::vector<std::string> parts;
    bool is_old = true;
    for (const std::string& name : test.names) {
        const std::optional<std::string> bytes = plain_file(root, name);
        if (!bytes) return test;
        parts.push_back(*bytes);
        is_old = is_old && fs::last_write_time(root / name) <= latest;
    }
    test.has_hash = is_released(formatted("({})", number), parts[0] + parts[1]) &&
                    (!is_package || is_released("(purpose)", parts[2]));
    test.has_form = test.has_hash || (is_old && is_right_test(parts[0], parts[1], puzzles));
    return test;
}

}  // namespace

bool is_first_release_solution(std::string_view source) {
    return is_released("submissions/accepted/solution.cpp", source);
}

std::set<std::string> first_release_files(const fs::path& root, bool is_package,
                                          std::span<const Puzzle> puzzles) {
    std::set<std::string> found = fixed_files(root, is_package);
    const std::string example = is_package ? "data/sample/1.in" : "unstuck-000.in";
    if (!found.contains(example)) return {};
    const auto latest = fs::last_write_time(root / example) + longest_export;
    std::vector<OldTest> tests;
    for (int number = 1; number <= most_released_tests; ++number) {
        tests.push_back(examine_test(root, is_package, number, latest, puzzles));
    }
    // Two seeds share only a few tests.
    const bool has_default_seed = 2 * std::ranges::count(tests, true, &OldTest::has_hash) >
                                  std::ranges::count(tests, true, &OldTest::has_form);
    for (const OldTest& test : tests) {
        if (has_default_seed ? test.has_hash : test.has_form) {
            found.insert(test.names.begin(), test.names.end());
        }
    }
    return found;
}

}  // namespace unstuck::exporting
