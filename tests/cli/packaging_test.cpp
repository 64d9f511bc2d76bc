// The manual and the shell's completion keep in step with the program.
#include <gmock/gmock.h>

#include "base/format.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

// What bash offers for the last of `words`.
std::vector<std::string> completions(const std::vector<std::string>& words) {
    std::vector<std::string> command{"bash", "-c",
                                     R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                                        _unstuck "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
                                        printf '%s\n' "${COMPREPLY[@]}")",
                                     source_path("packaging/completion.bash"), binary_path()};
    command.insert(command.end(), words.begin(), words.end());
    const Finished run = run_program(command);
    EXPECT_EQ(run.err, "") << "it would be printed over the prompt";
    const auto lines = lines_of(run.out);
    return {lines.begin(), lines.end()};
}

TEST(Completion, OffersPuzzlesOptionsAndTheirValues) {
    EXPECT_THAT(completions({"judge", ""}), Contains("penguin"));
    EXPECT_THAT(completions({"judge", "eggs", "--f"}), testing::ElementsAre("--fix"));
    EXPECT_THAT(completions({"export", "eggs", "--format", ""}), Contains("kattis"));
    EXPECT_THAT(completions({"gen", "eggs", "--family", ""}), Contains("equal"));
}

TEST(ManPage, NamesEveryCommandAndOption) {
    const std::string page = replaced(file_text(source_path("packaging/unstuck.1.in")), "\\-", "-");
    const std::vector<std::string> commands = completions({""});
    ASSERT_THAT(commands, Contains("judge"));
    for (const std::string& command : commands) {
        if (command.starts_with("-")) continue;
        EXPECT_THAT(page, testing::ContainsRegex("\n\\.B[IR] " + command + " "));
        for (const std::string& option : completions({command, "--"})) {
            EXPECT_THAT(page, HasSubstr(option)) << command;
        }
    }
}

}  // namespace
}  // namespace unstuck::test
