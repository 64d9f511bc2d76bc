#include "report/rerun.hpp"

#include <cstdlib>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "judge/cases.hpp"
#include "native/languages/command_line.hpp"
#include "system/files.hpp"

namespace unstuck::judge {
namespace {

std::string judge_command(const Puzzle& puzzle, const std::string& source, const Options& options) {
    std::string command = formatted("unstuck judge {}", puzzle.name);
    if (!source.empty())
        command += " " + shell_quoted(source.starts_with('-') ? "./" + source : source);
    if (options.runtime != nullptr) command += formatted(" --runtime {}", options.runtime->name);
    if (options.command) command += " --command " + shell_quoted(*options.command);
    if (const auto seconds = options.time_limit_seconds) {
        command += formatted(" --time-limit {}", *seconds);
    }
    if (const auto mib = options.memory_limit_mib) command += formatted(" --memory-limit {}", *mib);
    if (options.sandbox) command += " --sandbox";
    if (!options.diagnose) command += " --hint";
    return printable(command);
}

std::filesystem::path cache_folder() {
    for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", ""}, {"HOME", ".cache"}}) {
        const char* value = std::getenv(variable);
        if (value != nullptr && *value == '/')
            return std::filesystem::path(value) / below / "unstuck";
    }
    return std::filesystem::temp_directory_path() / "unstuck-cases";
}

// Named after its contents, so that the same case is kept once.
std::string save_case(const Puzzle& puzzle, const std::string& input) {
    const std::filesystem::path folder = cache_folder();
    std::error_code ignored;  // replace_file gives the better message
    std::filesystem::create_directories(folder, ignored);
    const auto mark = static_cast<std::uint32_t>(std::hash<std::string>()(input));
    const std::string path = folder / formatted("{}-{:08x}.in", puzzle.name, mark);
    replace_file(path, input);
    return printable(shell_quoted(path));
}

}  // namespace

Text rerun_advice(const Puzzle& puzzle, const std::string& source, const Options& options,
                  const std::string& input) {
    const std::string command = judge_command(puzzle, source, options);
    const auto advice = [](const std::string& line) {
        return say("To rerun this case:\n    {0}", "이 반례만 다시 채점하려면:\n    {0}", line);
    };
    if (fits_on_screen(input)) {
        return advice(
            formatted("printf '{}' | {} --case -", replaced(input, "\n", "\\n"), command));
    }
    try {
        const std::string path = save_case(puzzle, input);
        return say("The input is saved as {0}\n", "입력을 저장한 곳: {0}\n", path) +
               advice(formatted("{} --case {}", command, path));
    } catch (const Failure& failure) {
        return say("The input could not be saved ({0}); --json prints it.",
                   "입력을 저장하지 못했습니다({0}). --json을 쓰면 입력 전체를 볼 수 있습니다.",
                   failure.message());
    }
}

}  // namespace unstuck::judge
