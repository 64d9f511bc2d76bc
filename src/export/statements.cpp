#include "export/statements.hpp"

#include "base/format.hpp"
#include "explain/html.hpp"
#include "explain/markup.hpp"
#include "explain/page.hpp"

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

std::string html_section(const Puzzle& puzzle, int example_answer, Language language) {
    std::string html = "<p>";
    for (const std::string_view line : lines_of(puzzle.statement(language))) {
        html += line.starts_with("# ") ? html_element("h3", line.substr(2)) + "<p>"
                : line.empty()         ? "<p>"
                                       : markup_escaped(line) + "\n";
    }
    return say("<section lang=\"en\">{0}\n{1}<h3>Example input</h3>{2}<h3>Example output</h3>"
               "<pre>{3}</pre></section>\n",
               "<section lang=\"ko\">{0}\n{1}<h3>예제 입력</h3>{2}<h3>예제 출력</h3>"
               "<pre>{3}</pre></section>\n",
               language == Language::english ? "" : html_element("h2", puzzle.title.korean),
               replaced(html, "<p><h3>", "<h3>"), html_element("pre", puzzle.example()),
               example_answer)
        .in(language);
}

}  // namespace

std::string html_statement(const Puzzle& puzzle, int example_answer) {
    return page_html(puzzle.title,
                     html_section(puzzle, example_answer, Language::english) +
                         html_section(puzzle, example_answer, Language::korean),
                     nullptr, Language::english);
}

std::string latex_statement(const Puzzle& puzzle) {
    std::string statement = formatted("\\problemname{{{}}}\n\n", latex_text(puzzle.title.english));
    for (const std::string_view line : lines_of(puzzle.statement(Language::english))) {
        statement += line.starts_with("# ")
                         ? formatted("\\section*{{{}}}\n", latex_text(line.substr(2)))
                         : latex_text(line) + "\n";
    }
    return statement;
}

}  // namespace unstuck::exporting
