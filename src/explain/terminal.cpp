#include "explain/terminal.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "explain/headings.hpp"

namespace unstuck {
namespace {

constexpr int prose_columns = 80;

class TextWriter {
public:
    explicit TextWriter(const TerminalStyle& style) : style_(style) {}

    void blank_line() { text_ += '\n'; }

    // Lines after the first are indented as far as the marker reaches.
    void paragraph(const Text& words, Ink ink = Ink::plain, std::string marker = "") {
        const int indent = display_width(marker);
        for (const std::string& line : wrapped(words.in(style_.language), prose_columns - indent)) {
            text_ += marker + inked(line, ink, style_) + '\n';
            marker.assign(indent, ' ');
        }
    }

    void heading(const Text& words) {
        blank_line();
        paragraph(words, Ink::accent);
    }

    void poster(const Scene& scene) {
        indented(drawing_lines(scene.poster, style_));
        std::vector<std::vector<std::string>> rows;
        for (const LegendEntry& entry : scene.legend) {
            const Piece* piece = std::get_if<Piece>(&entry.sample);
            if (piece && !piece->tag.empty()) continue;  // a terminal shows no tags
            const std::vector<std::string> sample =
                drawing_lines({entry.sample}, {style_.language});
            // Two looks may share their characters, and then the first speaks for both.
            const auto looks_alike = [&](const auto& row) { return row[0] == sample[0]; };
            if (sample.empty() || std::ranges::any_of(rows, looks_alike)) continue;
            rows.push_back({sample[0], entry.meaning.in(style_.language)});
        }
        blank_line();
        indented(aligned(rows));
    }

    void table(const std::vector<std::vector<Text>>& cells) {
        if (cells.empty()) return;
        std::vector<std::vector<std::string>> rows;
        for (const std::vector<Text>& row : cells) {
            rows.emplace_back();
            for (const Text& cell : row) rows.back().push_back(cell.in(style_.language));
        }
        blank_line();
        indented(aligned(rows));
    }

    void steps(std::span<const Frame> frames) {
        heading(steps_heading());
        int number = 0;
        for (const Frame& frame : frames) {
            paragraph(frame.caption, frame.ink, formatted("{:>4}. ", number++));
        }
    }

    void list(const Text& title, const std::vector<Text>& items) {
        if (!items.empty()) heading(title);
        for (const Text& item : items) paragraph(item, Ink::plain, "  - ");
    }

    void verdict(const Scene& scene) {
        blank_line();
        paragraph(scene.verdict().caption, scene.verdict().ink);
    }

    void listing(std::string_view lines) {
        for (const std::string_view line : lines_of(lines)) text_ += formatted("    {}\n", line);
    }

    void calls(const SearchView& search) {
        for (const SearchCall& call : search.calls) {
            paragraph(
                call.result.empty() ? call.choice : call.choice + verbatim(". ") + call.result,
                call.ink, std::string(2 * call.depth + 2, ' ') + "- ");
        }
    }

    std::string take() { return std::move(text_); }

private:
    void indented(const std::vector<std::string>& lines) {
        for (const std::string& line : lines) text_ += "  " + line + '\n';
    }

    TerminalStyle style_;
    std::string text_;
};

void write_block(TextWriter& writer, const LessonBlock& block) {
    using enum LessonBlock::Kind;
    const Text words = verbatim(block.words);
    const Text input = verbatim(replaced(std::string(trimmed(block.input)), "\n", " / "));
    switch (block.kind) {
        case heading:
            return writer.paragraph(verbatim("# ") + words, Ink::accent);
        case paragraph:
            return writer.paragraph(words);
        case item:
            return writer.paragraph(words, Ink::plain, "  - ");
        case code:
            return writer.listing(block.words);
        case mistake:
            writer.paragraph(verbatim(block.id), Ink::bad, "  ");
            writer.paragraph(words, Ink::plain, "    ");
            return writer.paragraph(input, Ink::plain, "      ");
        case example:
        case search:
            break;
    }
    writer.paragraph(say("Input (/ ends a line): {0}", "입력(/는 줄바꿈): {0}", input), Ink::faint,
                     "  ");
    writer.blank_line();
    if (block.kind == search) return writer.calls(*block.scene.search);
    writer.poster(block.scene);
    writer.table(block.scene.table);
    writer.verdict(block.scene);
}

}  // namespace

std::string scene_text(const Scene& scene, const Text& title, const TerminalStyle& style) {
    TextWriter writer(style);
    writer.paragraph(title, Ink::accent);
    writer.paragraph(scene.task);
    writer.blank_line();
    writer.poster(scene);
    writer.table(scene.table);
    writer.steps(std::span(scene.steps).first(scene.steps.size() - 1));
    writer.list(reasons_heading(), scene.reasons);
    writer.list(omissions_heading(), scene.omissions());
    writer.verdict(scene);
    return writer.take();
}

std::string compact_scene_text(const Scene& scene, const TerminalStyle& style) {
    TextWriter writer(style);
    writer.poster(scene);
    writer.list(omissions_heading(), scene.undrawn);
    writer.verdict(scene);
    return writer.take();
}

std::string lesson_text(const Lesson& lesson, bool colour) {
    using enum LessonBlock::Kind;
    TextWriter writer({lesson.language, colour});
    writer.paragraph(lesson.title, Ink::accent);
    LessonBlock::Kind previous = paragraph;
    for (const LessonBlock& block : lesson.blocks) {
        const bool in_list = block.kind == previous && (previous == item || previous == mistake);
        if (!in_list && previous != heading) writer.blank_line();
        write_block(writer, block);
        previous = block.kind;
    }
    return writer.take();
}

}  // namespace unstuck
