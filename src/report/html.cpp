#include "report/html.hpp"

#include "base/format.hpp"
#include "explain/markup.hpp"
#include "explain/page.hpp"
#include "explain/svg.hpp"
#include "report/overview.hpp"
#include "report/trace_view.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

std::string element(std::string_view tag, const Text& text, Language language) {
    return text.empty() ? "" : formatted("<{0}>{1}</{0}>", tag, markup_escaped(text.in(language)));
}

std::string data_url(std::string_view type, std::string_view bytes) {
    std::string url = formatted("data:{},", type);
    for (const unsigned char byte : bytes) {
        const bool plain = byte >= '(' && byte <= 'z' && byte != '<' && byte != '>' && byte != '\\';
        url += plain ? std::string(1, static_cast<char>(byte)) : formatted("%{:02X}", byte);
    }
    return url;
}

std::string overview_html(const Overview& overview) {
    std::string rows;
    for (const std::vector<Cell>& row : overview) {
        std::string cells;
        for (const auto& [text, judgement] : row) {
            const std::string content = judgement ? formatted(R"(<a href="#program-{}">{}</a>)",
                                                              *judgement + 1, markup_escaped(text))
                                                  : markup_escaped(text);
            cells += formatted("<{0}>{1}</{0}>", rows.empty() ? "th" : "td", content);
        }
        rows += formatted("<tr>{}</tr>\n", cells);
    }
    return formatted(R"(<div class="table"><table style="white-space: normal">{}</table></div>)",
                     rows);
}

}  // namespace

std::string section_html(const Section& section, Language language) {
    std::string html = element("h3", section.heading, language);
    if (section.kind == Section::Kind::picture) {
        html += formatted(
            R"(<img src="{}" alt="{}">)",
            data_url("image/svg+xml", scene_svg(*section.scene, section.heading, language)),
            markup_escaped(section.scene->verdict().caption.in(language)));
    } else if (section.trace != nullptr) {
        html += trace_html(*section.trace, language);
    } else if (section.kind == Section::Kind::listing) {
        // A parser drops the first line feed of a <pre>.
        html += "<pre tabindex=\"0\">\n" + markup_escaped(section.body.in(language)) + "</pre>";
    } else {
        html += element("p", section.body, language);
    }
    if (!section.attachment.empty()) {
        html += formatted(R"(<p><a download="input.txt" href="{}">{}</a></p>)",
                          data_url("text/plain", section.attachment),
                          Text{"Download the input", "입력 내려받기"}.in(language));
    }
    return formatted("<section>{}</section>\n", html);
}

std::string html_report(std::span<const judge::Judgement> judgements, Language language, bool hint,
                        const Roster& roster) {
    const bool alone = judgements.size() == 1 && roster.is_empty();
    std::string body = alone ? ""
                             : element("p", partial_note(roster), language) +
                                   overview_html(overview_of(judgements, roster, language)) +
                                   element("p", roster.method, language);
    const Scene* replayed = nullptr;
    for (const judge::Judgement& judgement : judgements) {
        if (!alone)
            body += formatted(R"(<h2 id="program-{}">{}</h2>)", &judgement - judgements.data() + 1,
                              markup_escaped(headline(judgement).in(language)));
        for (const Section& section : sections_of(judgement, hint)) {
            if (alone && section.scene != nullptr) {
                replayed = section.scene;
            } else {
                body += section_html(section, language);
            }
        }
    }
    if (replayed != nullptr) body += element("h2", {"The right play", "올바른 풀이"}, language);
    return page_html(alone ? headline(judgements[0]) : Text{"Verdicts", "채점 결과"}, body,
                     replayed, language);
}

}  // namespace unstuck::report
