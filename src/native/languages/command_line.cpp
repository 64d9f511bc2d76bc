#include "native/languages/command_line.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "native/tools.hpp"
#include "system/files.hpp"

namespace unstuck::native {

Words split_command(std::string_view command) {
    Words words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char letter = command[at];
        if (quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
            in_word = false;
            continue;
        }
        if (!in_word) words.emplace_back();
        in_word = true;
        if (letter == quote) {
            quote = 0;
        } else if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else {
            if (letter == '\\' && quote == 0 && at + 1 < command.size()) ++at;
            words.back() += command[at];
        }
    }
    if (quote != 0 || words.empty()) {
        throw Failure(say("--command is empty or has a quote that is not closed",
                          "--command 값이 비어 있거나 따옴표가 닫히지 않았습니다"));
    }
    return words;
}

std::string shell_quoted(const std::string& word) {
    const bool plain = !word.empty() && std::ranges::all_of(word, [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte >= 0x80 ||
               std::string_view("_-+./=:,").find(static_cast<char>(byte)) != std::string_view::npos;
    });
    return plain ? word : "'" + replaced(word, "'", "'\\''") + "'";
}

Recipe command_recipe(std::string_view command, const std::filesystem::path& source) {
    namespace fs = std::filesystem;
    Recipe recipe = source.empty() ? Recipe{} : Recipe{source.filename(), read_file(source)};
    const std::string copy = "./" + recipe.file_name;
    bool source_is_named = source.empty();
    for (std::string& word : split_command(command)) {
        std::error_code ignored;
        if (!source.empty() && word.find("{}") != std::string::npos) {
            word = replaced(word, "{}", copy);
            source_is_named = true;
        } else if (fs::equivalent(word, source, ignored)) {
            word = copy;
            source_is_named = true;
        } else if (recipe.run.empty()) {
            word = find_tool({word});
            recipe.readable = installation_of(word);
        } else if (fs::exists(word, ignored)) {
            // The program runs in its scratch folder, not where the user stands.
            word = recipe.readable.emplace_back(fs::canonical(word));
        }
        recipe.run.push_back(word);
    }
    if (!source_is_named) recipe.run.push_back(copy);
    return recipe;
}

}  // namespace unstuck::native
