#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "kit/puzzle.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's own name
class App;
class Option;
}  // namespace CLI

namespace unstuck::cli {

// What a command may declare. It checks values the same way for every command, and keeps CLI11,
// which is slow to compile, out of their files. A name without dashes is positional.
// The variables must outlive the parse.
class Arguments {
public:
    enum class Need { optional, required };

    // --help speaks `language`.
    Arguments(CLI::App& command, Language language) : command_(command), language_(language) {}

    // PUZZLE, by name or number.
    void puzzle(const Puzzle*& puzzle, Need need = Need::required);
    // The same, but any other word is left in `other`.
    void puzzle_or_problem(const Puzzle*& puzzle, std::string& other, const Text& help);
    // FILE, where nothing or "-" is standard input.
    void input_file(std::string& path);
    // Every puzzle's own options; see check_settings().
    void puzzle_options(Settings& settings);

    void flag(const std::string& name, bool& value, const Text& help);
    void text(const std::string& name, const std::string& value_name, std::string& value,
              const Text& help, Need need = Need::optional);
    void texts(const std::string& name, std::vector<std::string>& values, const Text& help,
               Need need = Need::optional);
    // An option that may be given again and again, with one value each time.
    void repeated(const std::string& name, const std::string& value_name,
                  std::vector<std::string>& values, const Text& help);
    void choice(const std::string& name, std::string& value,
                const std::vector<std::string>& choices, const Text& help,
                Need need = Need::optional);
    // Above zero.
    void seconds(const std::string& name, std::optional<double>& value, const Text& help);
    // From 0 to 1.
    void fraction(const std::string& name, std::optional<double>& value, const Text& help);
    void number(const std::string& name, const std::string& value_name, std::optional<int>& value,
                int low, int high, const Text& help);
    // --seed; the variable holds the default.
    void seed(std::uint64_t& value);
    // The two named options cannot be given together.
    void exclusive(const std::string& first, const std::string& second);
    // Whole command lines, for --help.
    void examples(const std::vector<std::string>& lines);

private:
    CLI::Option* add_value(const std::string& name, const std::string& value_name, const Text& help,
                           const std::function<void(const std::string&)>& take);

    CLI::App& command_;
    Language language_;
};

// Throws Failure when a setting belongs to another puzzle.
void check_settings(const Puzzle& puzzle, const Settings& settings);

}  // namespace unstuck::cli
