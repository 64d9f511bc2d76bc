#pragma once

#include <string_view>

#include "base/number_writer.hpp"
#include "unstuck/text.hpp"

namespace unstuck::cli {

// Results go to stdout; notes, progress and errors to stderr. Nothing is buffered.
class Console {
public:
    explicit Console(Language language) : language_(language) {}

    [[nodiscard]] Language language() const { return language_; }

    // Throws Failure when stdout cannot be written.
    static void print(std::string_view text);
    void print_line(const Text& text) const;
    static NumberWriter number_writer() { return NumberWriter(print); }

    // One line on stderr.
    void note(const Text& text);
    // A line on stderr that the next one replaces; nothing unless stderr is a terminal.
    void show_progress(const Text& text);
    void clear_progress();

    // Is stdout a terminal that may be coloured?
    static bool has_colour();
    static bool shows_progress();

private:
    Language language_;
    bool progress_shown_ = false;
};

// By LC_ALL, LC_MESSAGES and LANG.
Language language_of_locale();

}  // namespace unstuck::cli
