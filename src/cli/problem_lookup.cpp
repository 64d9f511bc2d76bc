#include "cli/problem_lookup.hpp"

#include <algorithm>
#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/languages/runtimes.hpp"
#include "problems/disk/test_files.hpp"
#include "puzzles/list.hpp"

namespace unstuck::cli {
namespace {

bool holds_tests(const problems::Path& folder) {
    return !problems::paired(problems::entries_of(folder, true), folder).empty() ||
           std::ranges::any_of(problems::entries_of(folder), problems::is_problem_file);
}

Text several_matches(const std::string& words, std::vector<problems::Listing> matches) {
    constexpr std::size_t most_listed = 30;
    std::ranges::stable_sort(matches, {},
                             [](const problems::Listing& match) { return match.title.size(); });
    std::string list;
    for (const problems::Listing& match :
         std::span(matches).first(std::min(most_listed, matches.size())))
        list += formatted("\n    {:<7} {}", printable(match.id), match.title);
    return say("{1} problems match \"{0}\"; name one by its id:{2}{3}",
               "\"{0}\"에 맞는 문제가 {1}개입니다. 번호로 하나를 고르세요:{2}{3}",
               printable(words, 80), matches.size(), list,
               matches.size() > most_listed ? "\n    ..." : "");
}

}  // namespace

void ProblemLookup::declare(Arguments& arguments) {
    arguments.text("--problems", "DIR", folder_,
                   {"the collection of problems (default: $UNSTUCK_PROBLEMS)",
                    "문제 모음 폴더 (기본값: $UNSTUCK_PROBLEMS)"});
}

Text ProblemLookup::help() {
    return {"a puzzle, a problem's folder, or an id, title or address in the collection",
            "내장 문제, 문제 폴더, 또는 문제 모음의 번호나 제목, 주소"};
}

problems::Collection& ProblemLookup::collection() {
    return collection_ ? *collection_ : collection_.emplace(folder_);
}

std::optional<FoundProblem> ProblemLookup::find(const std::string& word) {
    for (const Puzzle& puzzle : all_puzzles()) {
        if (word == puzzle.name || word == std::to_string(puzzle.problem_number))
            return FoundProblem{&puzzle, {}, word};
    }
    if (problems::is_problem_folder(word) || problems::is_problem_file(word) || holds_tests(word))
        return FoundProblem{nullptr, word, word};
    if (std::error_code ignored; std::filesystem::is_regular_file(word, ignored))
        return std::nullopt;
    const std::optional<std::filesystem::path> folder = collection().find(word);
    return folder ? std::optional(FoundProblem{nullptr, *folder, word}) : std::nullopt;
}

std::optional<FoundProblem> ProblemLookup::find_apart_from_programs(const std::string& word) {
    const auto is_program = [](const problems::Path& path) {
        return native::runtime_for(path) != nullptr;
    };
    const std::optional<FoundProblem> found = find(word);
    const bool is_chance = found && found->folder == word && !problems::is_problem_folder(word) &&
                           std::ranges::any_of(problems::entries_of(word, true), is_program);
    return is_chance ? std::nullopt : found;
}

FoundProblem ProblemLookup::require(const std::string& word) {
    if (const auto found = find(word)) return *found;
    if (std::error_code ignored; std::filesystem::is_directory(word, ignored)) {
        throw Failure(say(
            "{0} is not a problem: it has no metadata.yaml, problem.yaml, correct_* or .in file",
            "{0} 폴더는 문제가 아닙니다. metadata.yaml, problem.yaml, correct_*, .in 파일이 하나도 "
            "없습니다",
            printable(word)));
    }
    const std::vector<problems::Listing> matches = collection().search(word);
    if (matches.size() == 1) return require_id(matches[0].id);
    if (!matches.empty()) throw Failure(several_matches(word, matches));
    std::vector<std::string> choices;
    for (const Puzzle& puzzle : all_puzzles())
        choices.push_back(formatted("{} ({})", puzzle.name, puzzle.problem_number));
    throw Failure(
        say("unknown problem \"{0}\": no id, title or address matches. The built-in puzzles are "
            "{1}. {2}",
            "알 수 없는 문제입니다: \"{0}\". 번호, 제목, 주소 어느 것도 맞지 않습니다. 내장된 "
            "문제: {1}. {2}",
            printable(word, 80), joined(choices, ", "), collection_summary()));
}

FoundProblem ProblemLookup::require_id(const std::string& id) {
    const FoundProblem found = require(id);
    return found.puzzle != nullptr
               ? found
               : FoundProblem{nullptr, collection().find(id).value_or(found.folder), id};
}

Text ProblemLookup::collection_summary() {
    const auto count = std::ssize(collection().problems());
    Text how = say("For thousands of Baekjoon problems, run:\n    {0}",
                   "백준 문제 수천 개를 받으려면 다음을 실행하세요:\n    {0}",
                   problems::Collection::clone_command());
    if (count == 0) return how;
    const Text found =
        say("The collection in {1} has {0}.", "문제 모음({1})에는 문제가 {2}개 있습니다.",
            count == 1 ? "1 problem" : with_commas(count) + " problems",
            printable(collection().folder().string()), with_commas(count));
    return collection().folder().filename() == "testcase" ? found : found + verbatim(" ") + how;
}

}  // namespace unstuck::cli
