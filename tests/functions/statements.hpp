// Small statements of our own.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/failure.hpp"
#include "problems/function/assumptions.hpp"

namespace unstuck::test {

// In `table`, a semicolon parts cells.
inline std::string page_of(const std::string& limits, std::string table) {
    std::ranges::replace(table, ';', '\t');
    return "문제 설명\n\n제한사항\n" + limits + "\n\n입출력 예\n" + table + "\n";
}

inline functions::Statement statement_of(const std::string& limits, const std::string& table) {
    return functions::read_statement("s.txt", page_of(limits, table));
}

inline std::vector<std::string> lines_in(const functions::Assumptions& assumptions,
                                         const functions::Statement& statement) {
    std::vector<std::string> lines;
    for (const functions::Constraint& constraint : assumptions.constraints)
        lines.push_back(functions::constraint_text(constraint, functions::Schema(statement)));
    return lines;
}

inline Source text_file(const std::string& name, const std::string& text,
                        Syntax syntax = Syntax::other) {
    return source_from(name, syntax, text);
}

std::string failure_of(const auto& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "no failure";
}

struct ProseCase {
    std::string limits;
    std::string table;
    std::vector<std::string> wanted;
};

// Between them, they have every kind of constraint.
// NOLINTNEXTLINE(*-throwing-static-initialization): a test program may end then
inline const std::vector<ProseCase> prose_cases{
    {"n은 1 이상 100 이하인 자연수입니다.\n1 ≤ a의 길이 ≤ n\na의 원소는 -5 이상 1,000 "
     "이하입니다.\n중복된 값은 없습니다.",
     "n;a;result\n4;[3, -1];2",
     {"1 <= n <= 100", "1 <= len(a) <= n", "-5 <= a[i] <= 1,000", "distinct a"}},
    {"w, h : 1억 이하의 자연수",
     "w;h;result\n2;3;6",
     {"1 <= w <= 100,000,000", "1 <= h <= 100,000,000"}},
    {"1 ≤ n ≤ 105\n0 ≤ k < n", "n;k;result\n2;1;6", {"1 <= n <= 10^5", "0 <= k < n"}},
    {"상자의 수는 2개 이상 50개 이하입니다.\n각 상자의 무게는 1 이상 9 이하입니다.\n무게는 "
     "오름차순으로 정렬되어 있습니다.",
     "boxes;return\n[1, 4, 4];9",
     {"2 <= len(boxes) <= 50", "1 <= boxes[i] <= 9", "sorted boxes"}},
    {"1 ≤ s의 길이 ≤ 20\ns는 알파벳 소문자와 공백으로만 이루어져 있습니다.\nside는 \"up\" 또는 "
     "\"down\" 입니다.",
     "s;side;result\n\"go on\";\"up\";1",
     {"s[i] in a-z \" \"", "words s", "side in \"down\", \"up\""}},
    {"2 ≤ a의 길이 ≤ 30\n0 ≤ a[i] ≤ 9\n1 ≤ asks의 길이 ≤ 9\nasks의 원소는 [s, e] 형태입니다.\n0 ≤ "
     "s ≤ e < a의 길이",
     "a;asks;result\n[1, 2, 3];[[0, 2], [1, 1]];8",
     {"len(asks[i]) == 2", "0 <= asks[i][0] <= asks[i][1] < len(a)"}},
    {"2 ≤ n ≤ 1,000\nroads의 길이는 n - 1입니다.\n길은 트리 형태로 주어집니다.",
     "n;roads;result\n4;[[1, 2], [4, 2], [3, 1]];3",
     {"len(roads) == n - 1", "1 <= roads[i][0] <= n", "tree roads"}},
    {"3 ≤ n ≤ 50\n2 ≤ roads의 길이 ≤ 90\n두 마을을 연결하는 도로는 하나뿐입니다.",
     "n;roads;result\n3;[[0, 1], [2, 1], [0, 2]];3",
     {"0 <= roads[i][1] < n", "simple roads", "connected roads"}},
    {"2 ≤ map의 길이 ≤ 9\n2 ≤ map[i]의 길이 ≤ 9\nmap[i]는 \"S\", \".\", \"#\"으로 이루어져 "
     "있습니다.",
     "map;result\n[\"S.#\", \".#.\"];1",
     {"len(map[i]) == len(map[0])", "map[i][j] in \"#.S\"", "count(map, \"S\") == 1"}},
    {"1 ≤ names의 길이 ≤ 9\n1 ≤ names[i]의 길이 ≤ 5\n1 ≤ calls의 길이 ≤ 9\n1 ≤ times의 길이 ≤ 9",
     "names;calls;times;result\n[\"kim\", \"lee\"];[\"lee\", \"lee\", \"kim\"];[\"09:05\", "
     "\"13:59\", \"00:30\", \"10:10\"];1",
     {"calls[i] in names", "distinct names", "times[i] like \"{00..13}:{05..59}\""}},
    {"1 ≤ n ≤ 9\nshots의 길이 = 4\n0 ≤ shots의 원소 ≤ n\nshots의 원소 총합 = n",
     "n;shots;result\n3;[2, 0, 1, 0];1",
     {"len(shots) == 4", "sum(shots) == n"}},
    {"1 ≤ s의 길이 ≤ 9\n1 ≤ skip의 길이 ≤ 3\nskip의 글자는 s에 포함되지 않습니다.",
     "s;skip;result\n\"abca\";\"de\";1",
     {"skip[i] != s[j]"}},
    {"1 <= nums.length <= 10^4\n-10^9 <= nums[i] <= 10^9\nAll values of nums are unique.",
     "nums;result\n[4, 2];1",
     {"1 <= len(nums) <= 10^4", "distinct nums"}},
};

}  // namespace unstuck::test
