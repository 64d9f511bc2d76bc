// Languages that ./check does not install. CI has them all, and sets UNSTUCK_ALL_LANGUAGES.
#include <cstdlib>

#include "support/judging.hpp"

namespace unstuck::test {
namespace {

struct Language {
    const char* compiler;
    const char* file;
    const char* echo;
    int time_limit_ms;
    int memory_limit_mib;
};

class LanguagesSlow : public Judging, public ::testing::WithParamInterface<Language> {};

TEST_P(LanguagesSlow, RunInTheSandboxWithTheirAllowance) {
    const Language& language = GetParam();
    if (std::getenv("UNSTUCK_ALL_LANGUAGES") == nullptr &&
        run_program({"sh", "-c", "command -v $0", language.compiler}).status != 0)
        GTEST_SKIP() << language.compiler << " is not installed";
    const nlohmann::json result = on_two_eggs(language.file, language.echo, {"--sandbox"});
    EXPECT_EQ(result["verdict"], "accepted") << result;
    EXPECT_EQ(result["time_limit_ms"], language.time_limit_ms);
    EXPECT_EQ(result["memory_limit_mib"], language.memory_limit_mib);
}

INSTANTIATE_TEST_SUITE_P(
    All, LanguagesSlow,
    ::testing::Values(Language{"kotlinc", "풀이.kt",
                               "fun main(args: Array<String>) = println(readLine())", 5000, 1040},
                      Language{"rustc", "a-1.rs", R"(fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    print!("{}", line);
})",
                               2000, 528},
                      Language{"go", "a_test.go", R"(package main
import "fmt"
func main() { var n int; fmt.Scan(&n); fmt.Println(n) })",
                               4000, 1024}),
    [](const auto& test) { return std::string(test.param.compiler); });

}  // namespace
}  // namespace unstuck::test
