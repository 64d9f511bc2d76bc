#include "report/text.hpp"

#include "base/columns.hpp"
#include "base/format.hpp"
#include "explain/terminal.hpp"
#include "report/sections.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

std::string section_text(const Section& section, const TerminalStyle& style) {
    const std::string& heading = section.heading.in(style.language);
    const std::string& body = section.body.in(style.language);
    switch (section.kind) {
        case Section::Kind::value:  // an output and the answer line up
            return padded(heading + ": ", style.language == Language::english ? 14 : 0) + body +
                   '\n';
        case Section::Kind::warning:
            return formatted("{}: {}\n", heading, body);
        case Section::Kind::picture:
            return section.is_large ? "" : '\n' + compact_scene_text(*section.scene, style);
        case Section::Kind::listing: {
            std::string text = heading.empty() ? "" : heading + ":\n";
            for (const std::string_view line : lines_of(body)) text += formatted("    {}\n", line);
            return text;
        }
        default:
            return body + '\n';
    }
}

}  // namespace

std::string text_report(const judge::Judgement& judgement, const TerminalStyle& style, bool hint) {
    const bool accepted = judgement.verdict() == judge::Verdict::accepted;
    std::string report = headline(judgement).in(style.language);
    if (style.colour) report = formatted("\x1b[1;{}m{}\x1b[0m", accepted ? 32 : 31, report);
    report += '\n';
    Help previous = Help::verdict;
    for (const Section& section : sections_of(judgement, hint)) {
        // An input and the answers to it are one paragraph.
        const bool goes_on = previous == Help::input && section.help == Help::answer;
        if (section.help != previous && !goes_on) report += '\n';
        report += section_text(section, style);
        previous = section.help;
    }
    return report;
}

}  // namespace unstuck::report
