#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>
#include <string_view>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "cli/usage.hpp"

namespace unstuck::cli {
namespace {

void declare_language(Arguments& arguments, std::string& language) {
    arguments.choice("--lang", language, {"en", "ko"},
                     {"the language of messages (default: the locale's)",
                      "메시지의 언어 (기본값: 로케일을 따름)"});
}

Failure usage_failure(const CLI::App& program, const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = program.get_subcommands();
    if (!chosen.empty()) {
        return Failure(say("{0} (see unstuck {1} --help)", "{0} (unstuck {1} --help 참고)",
                           usage_fault(error.get_name(), error.what()),
                           chosen.front()->get_name()));
    }
    std::vector<std::string> names;
    for (const CommandEntry& entry : all_commands()) names.emplace_back(entry.name);
    const std::vector<std::string> rest = program.remaining();
    const Text problem = rest.empty()
                             ? say("no command given", "명령이 없습니다")
                             : say("unknown command \"{0}\"", "알 수 없는 명령입니다: \"{0}\"",
                                   printable(rest.front(), 40));
    return Failure(say("{0}; choose from {1} (see unstuck --help)",
                       "{0}. 고를 수 있는 명령: {1} (unstuck --help 참고)", problem,
                       joined(names, ", ")));
}

}  // namespace

Language chosen_language(std::span<char*> words) {
    std::string_view previous;
    for (const std::string_view word : words) {
        if (word == "--lang=ko" || (previous == "--lang" && word == "ko")) return Language::korean;
        if (word == "--lang=en" || (previous == "--lang" && word == "en")) return Language::english;
        previous = word;
    }
    return language_of_locale();
}

std::unique_ptr<Command> parse_command_line(std::span<char*> words, Language language) {
    const Text summary{
        "Finds why a coding-test program is wrong; solves and teaches three puzzles.",
        "코딩 테스트 코드가 왜 틀렸는지 찾아 주고, 내장된 세 문제를 풀고 설명합니다."};
    CLI::App program(summary.in(language), "unstuck");
    program.set_version_flag("--version", "unstuck " UNSTUCK_VERSION);
    program.require_subcommand(1);
    std::string language_name;
    Arguments common(program, language);
    declare_language(common, language_name);
    common.examples({"unstuck show ladder", "unstuck solve ladder input.txt --moves",
                     "unstuck judge eggs main.py", "unstuck explain penguin input.txt -o play.html",
                     "unstuck solve --help"});

    std::unique_ptr<Command> command;
    // Only the command that is named is set up, which keeps start-up short.
    const auto& commands = all_commands();
    const auto is_first_word = [&](const CommandEntry& entry) {
        return words.size() > 1 && std::string_view(words[1]) == entry.name;
    };
    const bool is_named = std::ranges::any_of(commands, is_first_word);
    for (const CommandEntry& entry : commands) {
        if (is_named && !is_first_word(entry)) continue;
        CLI::App* subcommand = program.add_subcommand(entry.name, entry.summary.in(language));
        subcommand->preparse_callback([&, subcommand](std::size_t /*words_left*/) {
            command = entry.make();
            Arguments arguments(*subcommand, language);
            command->declare(arguments);
            declare_language(arguments, language_name);
        });
    }
    try {
        program.parse(static_cast<int>(words.size()), words.data());
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        Console::print(translated_help(text.str(), language));
        return nullptr;
    } catch (const CLI::ParseError& error) {
        throw usage_failure(program, error);
    }
    return command;
}

}  // namespace unstuck::cli
