#include "problems/disk/placement.hpp"

#include <algorithm>
#include <cctype>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "problems/disk/yaml_file.hpp"
#include "puzzles/list.hpp"

namespace unstuck::problems {
namespace {

constexpr const char* digits = "0123456789";

// Its letters and digits, in lower case: tools put odd blanks and full-width marks into names.
std::string folded(std::string_view name) {
    std::string kept;
    for (Character character; !name.empty(); name.remove_prefix(character.bytes)) {
        character = first_character(name);
        if (character.code < 0x80 && std::isalnum(name[0]) != 0)
            kept += static_cast<char>(std::tolower(name[0]));
        if (character.code >= U'가' && character.code <= U'힣')
            kept += name.substr(0, character.bytes);
    }
    return kept;
}

bool names_baekjoon(std::string_view text) {
    return holds_any(folded(text), {"boj", "baekjoon", "백준", "acmicpc"});
}

// Their problems have numbers too.
bool names_other_judge(std::string_view name) {
    return holds_any(folded(name), {"programmers", "프로그래머스", "pgs", "swea", "swexpert",
                                    "leetcode", "codeforces", "atcoder", "jungol", "정올",
                                    "softeer", "codeup", "코드업", "codetree", "코드트리"});
}

// A folder such as "2024" or "2024-01-15" is a date, unless its name says otherwise.
bool is_date(const std::string& name, const std::string& number) {
    return number.size() == 4 && number >= "2010" && number <= "2039" && !names_baekjoon(name) &&
           !name.starts_with(number + ". ") && !name.starts_with(number + ".\u2005");
}

}  // namespace

std::optional<std::string> Placer::by_number(const std::string& name, bool is_folder) {
    // Of several: one after the judge's name, then one too long for a date, then the first.
    std::string number;
    std::pair<bool, std::size_t> best_rank;
    for (std::size_t at = 0, end = 0; (at = name.find_first_of(digits, end)) != name.npos;) {
        end = std::min(name.find_first_not_of(digits, at), name.size());
        const std::size_t first =
            end - at == 5 && name[at] == '0' ? at + 1 : at;  // as in BOJ_01260
        const std::string found = name.substr(first, end - first);
        if (found.size() < 4 || found.size() > 5 || found[0] == '0' ||
            (is_folder && is_date(name, found)))
            continue;
        const std::pair rank(names_baekjoon(name.substr(0, at)),
                             at == 0 && name[end] == '.' ? 9 : found.size());
        if (rank <= best_rank) continue;
        best_rank = rank;
        number = found;
    }
    if (number.empty()) return std::nullopt;
    for (const Puzzle& puzzle : all_puzzles()) {
        if (std::to_string(puzzle.problem_number) == number) return std::string(puzzle.name);
    }
    if (collection_.find(number)) return number;
    throw Failure(say("its path names problem {0}, which the collection does not have",
                      "경로에 {0}번 문제가 적혀 있지만 문제 모음에 없습니다", printable(number)));
}

std::optional<std::string> Placer::by_title(const std::string& name) {
    const std::string key = folded(name);
    for (const Puzzle& puzzle : all_puzzles()) {
        if (key == puzzle.name ||
            holds_any(key, {folded(puzzle.title.korean), folded(puzzle.title.english)}))
            return std::string(puzzle.name);
    }
    if (!ids_by_title_) {
        ids_by_title_.emplace();
        for (const auto& [id, folder] : collection_.problems()) {
            if (id.find_first_not_of(digits) != id.npos) ids_by_title_->emplace(folded(id), id);
            try {
                read_yaml(folder / "metadata.yaml", [&](const YAML::Node& metadata) {
                    ids_by_title_->emplace(folded(metadata["title"].as<std::string>("")), id);
                });
            } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it is reported when that
                                        // problem is judged
            }
        }
    }
    // Among thousands of titles, nearly any common word is one.
    constexpr std::string_view common =
        " main test solution sol code answer template util utils input sample practice study gold "
        "silver bronze platinum dfs bfs dp greedy sort stack queue tree graph string math python "
        "java cpp src "
        "풀이 문제 정답 연습 백준 정렬 스택 큐 덱 트리 그래프 문자열 수학 구현 재귀 배열 조합 순열 "
        "집합 ";
    if (key.size() < 3 || holds_any(common, {formatted(" {} ", key)}) ||
        ids_by_title_->count(key) != 1)
        return std::nullopt;
    return ids_by_title_->find(key)->second;
}

std::optional<Placement> Placer::by_names(std::span<const NamedPart> names) {
    for (const auto& [name, part, is_folder] : names) {
        if (const auto problem = by_number(name, is_folder)) return Placement{*problem, part};
    }
    for (const auto& [name, part, is_folder] : names) {
        if (const auto problem = by_title(name)) return Placement{*problem, part};
    }
    return std::nullopt;
}

Placement Placer::place(const Path& source) {
    std::vector<NamedPart> names{{source.stem(), source, false}};
    for (Path folder = source.parent_path(); folder.has_filename(); folder = folder.parent_path())
        names.push_back({folder.filename(), folder, true});
    const std::size_t typed = names.size();
    // A bare "main.py" may be typed inside the problem's own folder.
    if (source.is_relative())
        names.push_back({std::filesystem::current_path().filename(), Path(), true});
    for (const NamedPart& named : names) {
        if (names_baekjoon(named.name)) break;
        if (names_other_judge(named.name))
            throw Failure({"its path names a judge other than Baekjoon",
                           "경로를 보니 백준이 아닌 다른 사이트의 문제입니다"});
    }
    // The working folder comes last: the number in a repository's name is seldom a problem's.
    for (const auto group : {std::span(names).first(typed), std::span(names).subspan(typed)}) {
        if (const auto placement = by_names(group)) return *placement;
    }
    throw Failure(
        {"its path holds no problem's number or title", "경로에 문제 번호나 제목이 없습니다"});
}

}  // namespace unstuck::problems
