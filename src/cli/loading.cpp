#include "cli/loading.hpp"

#include <unistd.h>

#include <utility>
#include <vector>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/number_reader.hpp"
#include "base/unicode.hpp"
#include "cli/arguments.hpp"
#include "kit/plan_text.hpp"

namespace unstuck::cli {
namespace {

// Throws InputError when the first lines of a stream are wrong whatever follows them.
void check_first_lines(const Puzzle& puzzle, std::string_view start, const ParseOptions& options) {
    constexpr std::size_t checked_bytes = 4096;
    std::string converted;
    const std::string_view text = as_utf8(start.substr(0, checked_bytes), converted);
    std::size_t end = text.find_last_of("\r\n");
    if (end == std::string_view::npos) end = text.find_last_of(" \t,;");
    if (end == std::string_view::npos) return;
    try {
        puzzle.rules().read(text.substr(0, end + 1), options, {});
    } catch (const InputTooShort&) {
        return;
    }
}

}  // namespace

Text placed(const std::string& name, const InputError& error) {
    // A fault without a line is one of the whole input, whose sizes are at its top.
    return verbatim(formatted("{}:{}: ", name, std::max<std::int64_t>(error.line(), 1))) +
           error.cause();
}

InputFile open_input(const Puzzle& puzzle, const std::string& path, Console& console,
                     const ParseOptions& options) {
    if (InputFile::is_standard_input(path) && isatty(STDIN_FILENO) == 1) {
        console.note(say("Type or paste the input, then press Ctrl-D.",
                         "입력을 치거나 붙여 넣은 뒤 Ctrl-D를 누르세요."));
    }
    return {path, puzzle.rules().most_input_bytes,
            [&](std::string_view start) { check_first_lines(puzzle, start, options); }};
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
    try {
        InputFile file = open_input(puzzle, path, console);
        std::unique_ptr<Case> checked = read_case(puzzle, file, console, {}, settings);
        return {std::move(file), std::move(checked)};
    } catch (const InputError& error) {
        throw Failure(placed(InputFile::name_of(path), error));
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
