#include "explain/terminal.hpp"

#include <span>
#include <utility>
#include <vector>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "explain/headings.hpp"

namespace unstuck {
namespace {

constexpr int prose_columns = 80;

class SceneWriter {
public:
    explicit SceneWriter(const TerminalStyle& style) : style_(style) {}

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
            if (!sample.empty()) rows.push_back({sample[0], entry.meaning.in(style_.language)});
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

    std::string finish(const Frame& verdict) {
        blank_line();
        paragraph(verdict.caption, verdict.ink);
        return std::move(text_);
    }

private:
    void indented(const std::vector<std::string>& lines) {
        for (const std::string& line : lines) text_ += "  " + line + '\n';
    }

    TerminalStyle style_;
    std::string text_;
};

}  // namespace

std::string scene_text(const Scene& scene, const Text& title, const TerminalStyle& style) {
    SceneWriter writer(style);
    writer.paragraph(title, Ink::accent);
    writer.paragraph(scene.task);
    writer.blank_line();
    writer.poster(scene);
    writer.table(scene.table);
    writer.steps(std::span(scene.steps).first(scene.steps.size() - 1));
    writer.list(reasons_heading(), scene.reasons);
    writer.list(omissions_heading(), scene.omissions());
    return writer.finish(scene.verdict());
}

std::string compact_scene_text(const Scene& scene, const TerminalStyle& style) {
    SceneWriter writer(style);
    writer.poster(scene);
    writer.list(omissions_heading(), scene.undrawn);
    return writer.finish(scene.verdict());
}

}  // namespace unstuck
