#include "explain/lesson_page.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "explain/html.hpp"
#include "explain/markup.hpp"
#include "explain/page.hpp"

namespace unstuck {
namespace {

// What stands between backticks is code.
std::string prose_html(std::string_view words) {
    std::string html;
    bool in_code = false;
    for (const char letter : markup_escaped(words)) {
        if (letter == '`') in_code = !in_code;
        html += letter != '`' ? std::string(1, letter) : in_code ? "<code>" : "</code>";
    }
    return html;
}

std::string poster_html(const Scene& scene, Language language) {
    Extent extent;
    extent.include(scene.poster, language);
    std::string figures;
    for (const Figure& figure : scene.poster) figures += figure_markup(figure, language);
    return formatted(
        R"(<figure><div class="stage" tabindex="0"><svg class="figures" role="img" aria-label="{5}" )"
        R"(style="--width: {2}px" viewBox="{0} {1} {2} {3}">{4}</svg></div>{6})"
        R"(<figcaption>{5}</figcaption></figure>)",
        extent.left, extent.top, extent.width(), extent.height(), figures,
        markup_escaped(scene.verdict().caption.in(language)), legend_html(scene, language));
}

std::string calls_html(const SearchView& search, Language language) {
    std::string html = R"(<div class="calls">)";
    for (const SearchCall& call : search.calls) {
        html +=
            formatted(R"(<p style="--depth: {}">{}{}<span class="{}">{}</span></p>)", call.depth,
                      markup_escaped(call.choice.in(language)), call.result.empty() ? "" : ". ",
                      ink_class(call.ink), markup_escaped(call.result.in(language)));
    }
    return html + "</div>";
}

std::string beside_input(const LessonBlock& block, const std::string& html) {
    return formatted(R"(<div class="example">{}{}</div>)", html_element("pre", block.input), html);
}

std::string block_html(const LessonBlock& block, Language language) {
    using enum LessonBlock::Kind;
    switch (block.kind) {
        case heading:
            return html_element("h2", block.words);
        case paragraph:
            return "<p>" + prose_html(block.words) + "</p>";
        case item:
            return "<ul><li>" + prose_html(block.words) + "</li></ul>";
        case code:
            return html_element("pre", block.words);
        case example:
            return beside_input(block, poster_html(block.scene, language)) +
                   table_html(block.scene, language);
        case search:
            return beside_input(block, calls_html(*block.scene.search, language));
        case mistake:
            break;
    }
    // A link to the id opens the details, since the id is inside them.
    return formatted(
        R"(<details><summary><code>{0}</code> {1}</summary><div id="{0}">{2}</div></details>)",
        markup_escaped(block.id), markup_escaped(block.words),
        block.input.empty() ? "" : beside_input(block, poster_html(block.scene, language)));
}

}  // namespace

std::string lesson_page(const Lesson& lesson) {
    const auto example =
        std::ranges::find(lesson.blocks, LessonBlock::Kind::example, &LessonBlock::kind);
    std::string html = example == lesson.blocks.end() ? "" : artwork_html(example->scene);
    for (const LessonBlock& block : lesson.blocks)
        html += block_html(block, lesson.language) + '\n';
    // Neighbouring items are one list.
    html = replaced(html, "</ul>\n<ul>", "\n");
    return page_html(lesson.title, "<article class=\"lesson\">\n" + html + "</article>", nullptr,
                     lesson.language);
}

}  // namespace unstuck
