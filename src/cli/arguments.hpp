#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kit/puzzle.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's own name
class App;
}

namespace unstuck::cli {

// What a command may declare. It checks values the same way for every command, and keeps CLI11,
// which is slow to compile, out of their files. A name without dashes is positional.
// The variables must outlive the parse.
class Arguments {
public:
    enum class Need { optional, required };

    explicit Arguments(CLI::App& command) : command_(command) {}

    // PUZZLE, by name or number.
    void puzzle(const Puzzle*& puzzle, Need need = Need::required);
    // FILE, where nothing or "-" is standard input.
    void input_file(std::string& path);
    // Every puzzle's own options; see check_settings().
    void puzzle_options(Settings& settings);

    void flag(const std::string& name, bool& value, const std::string& help);
    void text(const std::string& name, const std::string& value_name, std::string& value,
              const std::string& help, Need need = Need::optional);
    void texts(const std::string& name, std::vector<std::string>& values, const std::string& help,
               Need need = Need::optional);
    void choice(const std::string& name, std::string& value,
                const std::vector<std::string>& choices, const std::string& help,
                Need need = Need::optional);
    // Above zero.
    void seconds(const std::string& name, std::optional<double>& value, const std::string& help);
    void number(const std::string& name, const std::string& value_name, std::optional<int>& value,
                int low, int high, const std::string& help);
    // --seed; the variable holds the default.
    void seed(std::uint64_t& value);
    // The two named options cannot be given together.
    void exclusive(const std::string& first, const std::string& second);
    // Whole command lines, for --help.
    void examples(const std::vector<std::string>& lines);

private:
    CLI::App& command_;
};

// Throws Failure when a setting belongs to another puzzle.
void check_settings(const Puzzle& puzzle, const Settings& settings);

}  // namespace unstuck::cli
