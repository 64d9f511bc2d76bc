// Small problem folders of our own, judged with the real binary.
#pragma once

#include "support/judging.hpp"

namespace unstuck::test {

// The problem: N, then N numbers from 1 to 10^9. Print their sum.
inline constexpr const char* sum_py = "input()\nprint(sum(map(int, input().split())))\n";
inline constexpr const char* skips_sevens_py =
    "input()\nprint(sum(x for x in map(int, input().split()) if x != 7))\n";
inline constexpr const char* sum_c = R"(#include <stdio.h>
int main() {
    int n, x;
    long long sum = 0;
    for (scanf("%d", &n); n--; sum += x) scanf("%d", &x);
    printf("%lld\n", sum);
})";
inline constexpr const char* generator_c = R"(#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
    srand(atoi(words[1]));
    int n = 12 + rand() % 9;
    printf("%d\n", n);
    while (n--) printf("%d%c", 1 + rand() % 30, n ? ' ' : '\n');
})";
inline constexpr const char* validator_cpp = R"(#include "testlib.h"
int main(int count, char** words) {
    registerValidation(count, words);
    int n = inf.readInt(1, 5000, "n");
    inf.readEoln();
    inf.readInts(n, 1, 1000000000, "x");
    inf.readEoln();
    inf.readEof();
})";

class ProblemFixture : public Judging {
protected:
    // In testcase.ac's layout.
    void write_sum_problem(const std::string& folder) {
        files_.write(folder + "/metadata.yaml", "title: 수열의 합\ntimeLimitMs: 1000\n");
        files_.write(folder + "/correct_sum.c", sum_c);
        files_.write(folder + "/generator_random.c", generator_c);
        files_.write(folder + "/sample_1.in", "2\n1 2\n");
        files_.write(folder + "/sample_1.out", "3\n");
    }

    nlohmann::json judged(Flags problem, const std::string& name, const std::string& code) {
        files_.write(name, code);
        problem.insert(problem.end(), {name, "--json"});
        const Finished finished = judge(problem);
        nlohmann::json result = nlohmann::json::parse(finished.out);
        const nlohmann::json& verdict = result["verdict"];
        EXPECT_EQ(finished.status, verdict.is_null() ? 2 : verdict == "accepted" ? 0 : 1);
        return result;
    }

    // Why a right program cannot be judged.
    std::string refusal(const Flags& problem) {
        return judged(problem, "a.py", sum_py).value("error", "it was judged");
    }
};

}  // namespace unstuck::test
