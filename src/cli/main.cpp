#include <csignal>
#include <exception>
#include <new>
#include <span>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "cli/command_line.hpp"
#include "native/supervisor.hpp"

namespace unstuck::cli {
namespace {

Exit run_program(std::span<char*> words) {
    std::signal(SIGXFSZ, SIG_IGN);  // a file-size limit is then a write error with a message
    Console console(chosen_language(words));
    try {
        const std::unique_ptr<Command> command = parse_command_line(words, console.language());
        return command ? command->run(console) : Exit::done;
    } catch (const Failure& failure) {
        console.note(failure.message());
    } catch (const InputError& error) {
        console.note(error.cause());
    } catch (const std::bad_alloc&) {
        console.note({"out of memory", "메모리가 부족합니다"});
    } catch (const std::exception& error) {
        console.note(say("failed: {0}", "실패했습니다: {0}", printable(error.what())));
    }
    return Exit::refused;
}

}  // namespace
}  // namespace unstuck::cli

int main(int argc, char** argv) {
    if (argc == 2 && argv[1] == unstuck::native::supervisor_argument) {
        return unstuck::native::supervise();
    }
    return static_cast<int>(unstuck::cli::run_program({argv, static_cast<std::size_t>(argc)}));
}
