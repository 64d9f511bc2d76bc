// Inputs made from a validator, and shrunk by it. Each test compiles the stand-in, so they are few.
#include "base/format.hpp"
#include "problems/problem_fixture.hpp"

namespace unstuck::test {
namespace {

using StandInSlow = ProblemFixture;

TEST_F(StandInSlow, AValidatorMakesShrinksAndChecksInputs) {
    write_sum_problem("p");
    files_.write("p/validator.cpp", validator_cpp);
    EXPECT_EQ(judged({"p"}, "a.c", sum_c)["verdict"], "accepted");

    const nlohmann::json shrunk = judged({"p"}, "a.py", skips_sevens_py);
    EXPECT_EQ(shrunk["verdict"], "wrong_answer");
    EXPECT_EQ(shrunk["failure"]["input"], "1\n7\n");
    EXPECT_GT(shrunk["failure"]["original_input"].get<std::string>().size(), 20U);

    const nlohmann::json overflow =
        judged({"p"}, "a.c", replaced(sum_c, "n\", sum", "n\", 0LL + (int)sum"));
    EXPECT_EQ(overflow["verdict"], "doubtful");
    EXPECT_EQ(overflow["failure"]["origin"], "validator");
    EXPECT_EQ(overflow["failure"]["verdict"], "wrong_answer");

    const nlohmann::json short_list =
        judged({"p"}, "a.py", "input()\nprint(sum(map(int, input().split()[:4999])))");
    EXPECT_THAT(short_list["failure"]["input"], ::testing::StartsWith("5000\n"));

    const auto validated = [&](const std::string& input) {
        const Launch launch{input, {"XDG_CACHE_HOME=" + cache_.folder().string()}};
        return run_unstuck({"validate", files_.path("p"), "-"}, launch).status;
    };
    EXPECT_EQ(validated("2\n1 2\n"), 0);
    EXPECT_EQ(validated("2\n1 0\n"), 1);

    files_.write("p/validator.cpp", replaced(validator_cpp, "readEof", "readTheFuture"));
    const nlohmann::json without = judged({"p"}, "a.c", sum_c);
    EXPECT_EQ(without["verdict"], "accepted");
    EXPECT_THAT(ids_of(without["warnings"]), ElementsAre("validator-unused", "size-not-reached"));
}

}  // namespace
}  // namespace unstuck::test
