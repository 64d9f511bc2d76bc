#include "cli/rerun.hpp"

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "judge/trial.hpp"
#include "native/languages/command_line.hpp"
#include "system/files.hpp"
#include "system/user_folders.hpp"

namespace unstuck::cli {
namespace {

using native::shell_quoted;

// Named after its contents, so that the same thing is kept once. Returns the path, ready for a
// shell.
std::string save_in_cache(std::string_view kind, std::string_view extension,
                          const std::string& bytes) {
    const std::filesystem::path folder = cache_folder();
    std::error_code ignored;  // replace_file gives the better message
    std::filesystem::create_directories(folder, ignored);
    const auto mark = static_cast<std::uint32_t>(std::hash<std::string>()(bytes));
    const std::string path = folder / formatted("{}-{:08x}{}", kind, mark, extension);
    replace_file(path, bytes);
    return printable(shell_quoted(path));
}

std::string path_word(const std::string& path) {
    return shell_quoted(path.starts_with('-') ? "./" + path : path);
}

}  // namespace

std::string judge_command(const native::Words& problem, const std::string& source,
                          const native::Options& options, bool hint) {
    std::string command = "unstuck judge";
    for (const std::string& word : problem) command += " " + shell_quoted(word);
    if (!source.empty()) command += " " + path_word(source);
    if (options.runtime != nullptr) command += formatted(" --runtime {}", options.runtime->name);
    if (options.command) command += " --command " + shell_quoted(*options.command);
    if (const auto seconds = options.time_limit_seconds) {
        command += formatted(" --time-limit {}", *seconds);
    }
    if (const auto mib = options.memory_limit_mib) command += formatted(" --memory-limit {}", *mib);
    if (options.sandbox) command += " --sandbox";
    if (hint) command += " --hint";
    return printable(command);
}

Text rerun_command(const std::string& command, const std::string& input) {
    // Only what means nothing to the shell or to printf goes into the command itself.
    const std::string one_line = replaced(input, "\n", " ");
    const bool is_plain = printable(one_line) == one_line && !input.starts_with('-') &&
                          !holds_any(input, {"'", "%", "\\"});
    if (judge::fits_on_screen(input) && is_plain) {
        return verbatim(
            formatted("printf '{}' | {} --case -", replaced(input, "\n", "\\n"), command));
    }
    try {
        return verbatim(formatted("{} --case {}", command, save_in_cache("case", ".in", input)));
    } catch (const Failure& failure) {
        return say("The input could not be saved ({0}); --json prints it.",
                   "입력을 저장하지 못했습니다({0}). --json을 쓰면 입력 전체를 볼 수 있습니다.",
                   failure.message());
    }
}

Text patch_command(const std::string& source, const std::string& patch) {
    try {
        return verbatim(formatted("patch --binary {} {}", printable(path_word(source)),
                                  save_in_cache("fix", ".patch", patch)));
    } catch (const Failure& failure) {
        return say("The patch could not be saved ({0}); --json prints it.",
                   "패치를 저장하지 못했습니다({0}). --json을 쓰면 볼 수 있습니다.",
                   failure.message());
    }
}

}  // namespace unstuck::cli
