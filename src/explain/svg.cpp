#include "explain/svg.hpp"

#include <algorithm>
#include <string_view>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "explain/markup.hpp"
#include "kit/assets.hpp"

namespace unstuck {
namespace {

constexpr int sheet_margin = 24;
constexpr int narrowest_sheet = 480;

// Stacks blocks from top to bottom.
class Sheet {
public:
    Sheet(int inner_width, Language language) : inner_width_(inner_width), language_(language) {}

    void prose(const Text& words, std::string_view css_class, int size) {
        for (const std::string& line : wrapped(words.in(language_), columns_for(size))) {
            y_ += size * 3 / 2;
            body_ += formatted("<text class=\"{}\" x=\"{}\" y=\"{}\" font-size=\"{}\">{}</text>\n",
                               css_class, sheet_margin, y_ - size / 2, size, markup_escaped(line));
        }
    }

    void drawing(const Drawing& figures, const Extent& extent) {
        const int x = sheet_margin + (inner_width_ - extent.width()) / 2;
        body_ += formatted("<g transform=\"translate({} {})\">\n", x - extent.left,
                           y_ + 16 - extent.top);
        for (const Figure& figure : figures) body_ += figure_markup(figure, language_) + '\n';
        body_ += "</g>\n";
        y_ += extent.height() + 32;
    }

    void legend(const std::vector<LegendEntry>& entries) {
        int x = 0;
        for (const LegendEntry& entry : entries) {
            const std::string& meaning = entry.meaning.in(language_);
            const int width = sample_width + display_width(meaning) * 7 + 14;
            if (x > 0 && x + width > inner_width_) {
                x = 0;
                y_ += sample_height + 2;
            }
            body_ += formatted(R"svg(<g transform="translate({} {})">{})svg"
                               R"(<text class="note" x="{}" y="4" font-size="12">{}</text></g>)"
                               "\n",
                               sheet_margin + x + sample_width / 2, y_ + sample_height / 2,
                               sample_markup(entry.sample, language_), sample_width / 2 + 2,
                               markup_escaped(meaning));
            x += width;
        }
        y_ += sample_height + 8;
    }

    void table(const std::vector<std::vector<Text>>& rows) {
        if (rows.empty()) return;
        int x = sheet_margin;
        for (std::size_t column = 0; column < rows[0].size(); ++column) {
            int widest = 0;
            for (int row = 0; row < std::ssize(rows); ++row) {
                const std::string& cell = rows[row][column].in(language_);
                widest = std::max(widest, display_width(cell));
                body_ += formatted(
                    "<text class=\"{}\" x=\"{}\" y=\"{}\" font-size=\"12\">{}</text>\n",
                    row == 0 ? "note" : "plain", x, y_ + 18 * row + 12, markup_escaped(cell));
            }
            x += widest * 7 + 10;
        }
        y_ += 18 * static_cast<int>(rows.size()) + 8;
    }

    [[nodiscard]] std::string file(const Scene& scene, const Text& title) const {
        return formatted(
            R"(<svg xmlns="http://www.w3.org/2000/svg" class="figures" role="img" lang="{2}" )"
            R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
            "\n<title>{3}</title>\n<desc>{4}</desc>\n<style>\n{5}</style>\n{6}"
            R"(<rect width="{0}" height="{1}" rx="12" fill="#fff"/>)"
            "\n{7}</svg>\n",
            inner_width_ + 2 * sheet_margin, y_ + sheet_margin / 2,
            language_ == Language::korean ? "ko" : "en", markup_escaped(title.in(language_)),
            markup_escaped(scene.verdict().caption.in(language_)), asset("web/page-figures.css"),
            artwork_definitions(scene), body_);
    }

private:
    // The viewer picks the font, so allow for a wide one.
    [[nodiscard]] int columns_for(int size) const { return inner_width_ * 100 / (size * 58); }

    int inner_width_;
    Language language_;
    int y_ = sheet_margin;
    std::string body_;
};

}  // namespace

std::string scene_svg(const Scene& scene, const Text& title, Language language) {
    Extent extent;
    extent.include(scene.poster, language);
    Sheet sheet(std::max(narrowest_sheet, extent.width()), language);
    sheet.prose(title, "title", 20);
    sheet.prose(scene.verdict().caption, formatted("verdict {}", ink_class(scene.verdict().ink)),
                15);
    sheet.drawing(scene.poster, extent);
    sheet.legend(scene.legend);
    sheet.table(scene.table);
    for (const Text& reason : scene.reasons) sheet.prose(reason, "note", 12);
    for (const Text& omission : scene.undrawn) sheet.prose(omission, "note", 12);
    return sheet.file(scene, title);
}

}  // namespace unstuck
