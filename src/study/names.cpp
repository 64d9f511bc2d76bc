#include "study/names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <memory>
#include <set>
#include <tuple>

#include "base/format.hpp"

namespace unstuck::study {
namespace {

constexpr const char* digits = "0123456789";

using WordSet = std::set<std::string, std::less<>>;

WordSet word_set(std::string_view spaced) {
    const std::vector<std::string> words = words_of(spaced);
    return {words.begin(), words.end()};
}

std::string without_digits(std::string word) {
    std::erase_if(word, [](unsigned char letter) { return std::isdigit(letter) != 0; });
    return word;
}

bool is_letter(char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; }

// Short forms count only as whole words, perhaps with a number attached.
std::optional<Site> site_of_word(const std::string& word) {
    static const WordSet baekjoon = word_set("bj bo baek back 백");
    static const WordSet programmers = word_set("pg pgm pro prg prgs prog pgms 플머 프머 프로");
    static const WordSet swea = word_set("sw swe sea");
    static const WordSet others = word_set("lc leet cf jo jol ct abc");
    const std::string letters = without_digits(word);
    const bool has_number = word.size() >= letters.size() + 4;
    if (baekjoon.contains(letters) || (letters == "b" && has_number)) return Site::baekjoon;
    if (programmers.contains(letters)) return Site::programmers;
    if (swea.contains(letters)) return Site::swea;
    return others.contains(letters) && has_number ? std::optional(Site::other) : std::nullopt;
}

}  // namespace

std::string normalised(std::string_view name) {
    const std::string text(name);
    const std::unique_ptr<void, void (*)(void*)> plain(
        utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
    return plain ? static_cast<const char*>(plain.get()) : text;
}

std::string folded(std::string_view name) {
    std::string kept;
    for (const unsigned char byte : normalised(name)) {
        if (byte >= 0x80 || std::isalnum(byte) != 0 || byte == '+' || byte == '/')
            kept += static_cast<char>(std::tolower(byte));
    }
    return kept;
}

std::vector<std::string> words_of(std::string_view name, bool splits_at_blanks) {
    // Beside underscores, a hyphen is part of a name.
    const std::string marks = std::string("_.,()[]#") + (splits_at_blanks ? " " : "") +
                              (holds_any(name, {"_"}) ? "" : "-");
    std::vector<std::string> words;
    for (std::size_t at = 0, end = 0; (at = name.find_first_not_of(marks, end)) != name.npos;) {
        end = std::min(name.find_first_of(marks, at), name.size());
        words.emplace_back(name.substr(at, end - at));
    }
    return words;
}

std::optional<Site> site_named_in(std::string_view name) {
    const std::string key = folded(name);
    const bool is_baekjoon = holds_any(key, {"boj", "baekj", "backj", "beakj", "백준", "acmicpc"});
    const bool is_programmers =
        holds_any(key, {"programmers", "programers", "프로그래머스", "pgs"});
    const bool is_swea = holds_any(key, {"swea", "swexpert"});
    // A repository's own name may list them all.
    if (int{is_baekjoon} + int{is_programmers} + int{is_swea} > 1) return std::nullopt;
    if (is_baekjoon) return Site::baekjoon;
    if (is_programmers) return Site::programmers;
    if (is_swea) return Site::swea;
    if (holds_any(key, {"leetcode", "리트코드", "codeforces", "atcoder", "jungol", "정올",
                        "softeer", "소프티어", "codeup", "코드업", "codetree", "코드트리", "goorm",
                        "algospot", "hackerrank", "codility"}))
        return Site::other;
    const std::vector<std::string> words = words_of(name);
    for (const std::string& word : words) {
        if (const auto site = site_of_word(folded(word))) return site;
    }
    return std::nullopt;
}

std::string number_in(std::string_view name) {
    // Of several: one that leads or follows a site's name; one that is not part of a handle, as in
    // kim1234; one too long for a day; the first.
    std::string number;
    std::tuple<bool, bool, bool, bool> best;
    for (std::size_t at = 0, end = 0, previous = 0;
         (at = name.find_first_of(digits, end)) != name.npos; previous = end) {
        end = std::min(name.find_first_not_of(digits, at), name.size());
        const std::size_t first =
            end - at > 4 ? std::min(name.find_first_not_of('0', at), end) : at;  // BOJ_01260
        const std::string_view found = name.substr(first, end - first);
        if (found.size() < 4 || found.size() > 6 || found[0] == '0') continue;
        const bool is_marked = site_named_in(name.substr(previous, at - previous)) ||
                               (at == 0 && name.substr(end).starts_with('.'));
        const std::tuple rank(true, is_marked,
                              at < 2 || !is_letter(name[at - 1]) || !is_letter(name[at - 2]),
                              found.size() == 5);
        if (rank <= best) continue;
        best = rank;
        number = found;
    }
    return number;
}

bool is_in_handle(std::string_view name, std::string_view number) {
    const std::size_t end = name.find(number);
    std::size_t first = end;
    while (first > 0 && is_letter(name[first - 1])) --first;
    return end - first > 2 && !is_filing_word(name.substr(first, end - first));
}

bool is_filing_word(std::string_view name) {
    static const WordSet filing = word_set(
        "week weeks day days month round season part chapter ch step level lv study session class "
        "hw "
        "homework 주차 주 회차 회 차 일차 월 일 년 단계 레벨 과제 숙제 스터디 기 th st nd rd "
        "main solution solutions sol solve solved code codes answer test tests problem problems "
        "src "
        "source template util utils input sample practice algorithm algorithms algo etc temp old "
        "new re "
        "prob num tle wrong 미완 미완성 시간초과 틀림 다시 수정 retry fail failed ver final copy "
        "풀이 문제 "
        "정답 연습 알고리즘 실패 복습 번 기타 공통 개인 "
        "필수 "
        "bronze silver gold platinum diamond ruby unrated 브론즈 실버 골드 플래티넘 easy medium "
        "hard "
        "python py pypy java cpp c++ js javascript node kotlin swift rust golang sql 파이썬 자바 "
        "dfs bfs dfsbfs bfsdfs dp dynamic programming dynamicprogramming greedy sort sorting stack "
        "queue "
        "deque heap hash tree graph string math binary search binarysearch brute force bruteforce "
        "backtracking simulation implementation recursion dijkstra bitmask two pointer twopointer "
        "data "
        "structure datastructure union find unionfind prefix sum array map set basic and "
        "정렬 스택 큐 덱 힙 해시 트리 그래프 문자열 수학 구현 재귀 배열 조합 순열 집합 그리디 탐색 "
        "완전탐색 "
        "이분탐색 백트래킹 시뮬레이션 자료구조 동적계획법 브루트포스 다익스트라 투포인터");
    return std::ranges::all_of(
        words_of(replaced(normalised(name), "-", " ")), [](const std::string& word) {
            const std::string key = folded(word);
            const std::string letters = without_digits(key);
            // One letter with a number, as in D3 or w12, but not alone: that may be an initial.
            return letters.empty() || filing.contains(letters) || is_team(word) ||
                   site_named_in(word) ||
                   (letters.size() == 1 && letters != key && holds_any("dwvsgpl", {letters}));
        });
}

bool is_team(std::string_view name) {
    const std::string key = folded(name);
    const std::string letters = without_digits(key);
    return letters != key && (letters == "team" || letters == "group" || letters == "class" ||
                              letters == "조" || letters == "팀" || letters == "반");
}

bool is_day(std::string_view name) {
    return name.size() == 4 && name.find_first_not_of(digits) == name.npos && name >= "0101" &&
           name.substr(0, 2) <= "12" && name.substr(2) >= "01" && name.substr(2) <= "31";
}

bool is_year(std::string_view number) {
    return number.size() == 4 && number >= "2010" && number <= "2039";
}

}  // namespace unstuck::study
