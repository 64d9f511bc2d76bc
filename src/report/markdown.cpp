#include "report/markdown.hpp"

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "explain/terminal.hpp"
#include "report/overview.hpp"
#include "report/sections.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

constexpr std::string_view signature = "<!-- unstuck report -->\n";

std::string markdown_escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>|&#~!$@").find(letter) != text.npos) safe += '\\';
        safe += letter == '\n' ? ' ' : letter;
    }
    return safe;
}

std::string fenced(std::string_view text, std::string_view kind) {
    std::string fence = "```";
    while (holds_any(text, {fence})) fence += '`';
    return formatted("{0}{1}\n{2}{3}{0}\n\n", fence, kind, text, text.ends_with('\n') ? "" : "\n");
}

std::string section_markdown(const Section& section, Language language) {
    const std::string heading =
        section.heading.empty()
            ? ""
            : formatted("**{}:**", markdown_escaped(section.heading.in(language)));
    const std::string& body = section.body.in(language);
    switch (section.kind) {
        case Section::Kind::picture:
            return section.is_large
                       ? ""
                       : fenced(compact_scene_text(*section.scene, {language}), "text");
        case Section::Kind::listing:
            return (heading.empty() ? "" : heading + "\n\n") +
                   fenced(body, section.help == Help::edit ? "diff" : "text");
        default:
            return formatted("{}{}{}\n\n", heading, heading.empty() ? "" : " ",
                             markdown_escaped(body));
    }
}

std::string overview_markdown(const Overview& overview) {
    std::string table;
    for (const std::vector<Cell>& row : overview) {
        for (const Cell& cell : row) table += formatted("| {} ", markdown_escaped(cell.text));
        table += "|\n";
        if (&row == overview.data())
            table += joined(std::vector<std::string>(row.size(), "|---"), "") + "|\n";
    }
    return table + '\n';
}

}  // namespace

std::string markdown_report(std::span<const judge::Judgement> judgements, Language language,
                            bool hint, const Roster& roster) {
    std::string text(signature);
    if (roster.unjudged > 0)
        text += formatted("\n**{}**\n", markdown_escaped(partial_note(roster).in(language)));
    if (judgements.size() > 1 || !roster.is_empty())
        text += "\n" + overview_markdown(overview_of(judgements, roster, language));
    if (!roster.method.empty()) text += markdown_escaped(roster.method.in(language)) + "\n\n";
    std::string_view member;
    for (const judge::Judgement& judgement : judgements) {
        if (std::exchange(member, judgement.member) != judgement.member)
            text += formatted("## {}\n\n", markdown_escaped(printable(member)));
        text += formatted("### {}\n\n", markdown_escaped(headline(judgement).in(language)));
        for (const Section& section : sections_of(judgement, hint))
            text += section_markdown(section, language);
    }
    return text;
}

bool is_markdown_report(std::string_view text) {
    return text.empty() || text.starts_with(signature);
}

}  // namespace unstuck::report
