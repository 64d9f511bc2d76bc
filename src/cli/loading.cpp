#include "cli/loading.hpp"

#include <unistd.h>

#include <utility>
#include <vector>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "cli/arguments.hpp"
#include "kit/plan_text.hpp"

namespace unstuck::cli {

Text placed(const std::string& name, const InputError& error) {
    // A fault without a line is one of the whole input, whose sizes are at its top.
    return verbatim(formatted("{}:{}: ", name, std::max<std::int64_t>(error.line(), 1))) +
           error.cause();
}

InputFile open_input(const Puzzle& puzzle, const std::string& path, Console& console) {
    if (InputFile::is_standard_input(path) && isatty(STDIN_FILENO) == 1) {
        console.note(say("Type or paste the input, then press Ctrl-D.",
                         "입력을 치거나 붙여 넣은 뒤 Ctrl-D를 누르세요."));
    }
    return {path, puzzle.rules().most_input_bytes};
}

std::unique_ptr<Case> read_case(const Puzzle& puzzle, const InputFile& file, Console& console,
                                ParseOptions options, const Settings& settings) {
    std::vector<Text> notes;
    options.on_note = [&](std::int64_t line, const Text& note) {
        notes.push_back(placed(file.name(), InputError(note, line)));
    };
    std::unique_ptr<Case> checked = puzzle.rules().read(file.bytes(), options, settings);
    for (const Text& note : notes) console.note(note);
    return checked;
}

LoadedCase load_case(const Puzzle& puzzle, const std::string& path, Console& console,
                     const Settings& settings) {
    check_settings(puzzle, settings);
    InputFile file = open_input(puzzle, path, console);
    try {
        std::unique_ptr<Case> checked = read_case(puzzle, file, console, {}, settings);
        return {std::move(file), std::move(checked)};
    } catch (const InputError& error) {
        throw Failure(placed(file.name(), error));
    }
}

Plan load_plan(const Puzzle& puzzle, const std::string& path) {
    const InputFile file(path, puzzle.rules().most_input_bytes);
    try {
        return read_plan(file.bytes(), puzzle.name, puzzle.rules());
    } catch (const InputError& error) {
        throw Failure(placed(file.name(), error));
    }
}

std::optional<std::chrono::steady_clock::time_point> deadline_after(std::optional<double> seconds) {
    if (!seconds) return std::nullopt;
    return std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::nanoseconds>(
                                                  std::chrono::duration<double>(*seconds));
}

}  // namespace unstuck::cli
