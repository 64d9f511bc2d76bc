#include "cli/console.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

#include "system/files.hpp"

namespace unstuck::cli {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool is_capable_terminal(int descriptor) {
    return isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

void write_to_stderr(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

void Console::print(std::string_view text) { write_all(STDOUT_FILENO, text, "stdout"); }

void Console::print_line(const Text& text) const { print(text.in(language_) + "\n"); }

void Console::note(const Text& text) {
    clear_progress();
    write_to_stderr(text.in(language_) + "\n");
}

void Console::show_progress(const Text& text) {
    if (!shows_progress()) return;
    write_to_stderr("\r" + text.in(language_) + "\x1b[K");
    progress_shown_ = true;
}

void Console::clear_progress() {
    if (std::exchange(progress_shown_, false)) write_to_stderr("\r\x1b[K");
}

bool Console::has_colour() {
    return is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty();
}

bool Console::shows_progress() { return is_capable_terminal(STDERR_FILENO); }

Language language_of_locale() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string_view locale = environment(variable);
        if (locale.empty()) continue;
        return locale.substr(0, locale.find_first_of("_.@-")) == "ko" ? Language::korean
                                                                      : Language::english;
    }
    return Language::english;
}

}  // namespace unstuck::cli
