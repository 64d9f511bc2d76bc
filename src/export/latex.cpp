#include "export/latex.hpp"

#include "base/format.hpp"

namespace unstuck::exporting {
namespace {

std::string latex_text(std::string_view plain) {
    std::string text(plain);
    for (const std::string special : {"&", "%", "$", "#", "_"})
        text = replaced(text, special, "\\" + special);
    text = replaced(text, "<=", "$\\le$");
    text = replaced(text, " < ", " $<$ ");
    return replaced(text, "-1", "$-1$");
}

}  // namespace

std::string latex_statement(const Puzzle& puzzle, Language language) {
    std::string statement =
        formatted("\\problemname{{{}}}\n\n", latex_text(puzzle.title.in(language)));
    for (const std::string_view line : lines_of(puzzle.statement(language))) {
        statement += line.starts_with("# ")
                         ? formatted("\\section*{{{}}}\n", latex_text(line.substr(2)))
                         : latex_text(line) + "\n";
    }
    return statement;
}

}  // namespace unstuck::exporting
