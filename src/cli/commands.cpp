#include <array>

#include "cli/command.hpp"

namespace unstuck::cli {

// Each is defined in the file of its name.
std::unique_ptr<Command> make_solve();
std::unique_ptr<Command> make_verify();
std::unique_ptr<Command> make_validate();
std::unique_ptr<Command> make_gen();
std::unique_ptr<Command> make_show();
std::unique_ptr<Command> make_explain();
std::unique_ptr<Command> make_estimate();
std::unique_ptr<Command> make_export();
std::unique_ptr<Command> make_judge();

std::span<const CommandEntry> all_commands() {
    static constexpr auto commands = std::to_array<CommandEntry>({
        {"solve", "Print the exact answer, and the moves if asked", make_solve},
        {"verify", "Replay moves by the rules and print their score", make_verify},
        {"validate", "Check that an input is legal and within the official limits", make_validate},
        {"gen", "Write a test input", make_gen},
        {"show", "Print a puzzle's statement, or list the puzzles", make_show},
        {"explain", "Draw the solution and tell it step by step", make_explain},
        {"estimate", "Say how large the plain search is, and whether it would pass", make_estimate},
        {"export", "Write a problem package, a test folder or a one-file solution", make_export},
        {"judge", "Test a program: its verdict, a small failing input and the mistake", make_judge},
    });
    return commands;
}

}  // namespace unstuck::cli
