#include "explain/html.hpp"

#include "base/format.hpp"
#include "explain/markup.hpp"

namespace unstuck {

std::string html_element(std::string_view tag, std::string_view text) {
    return formatted("<{0}>{1}</{0}>", tag, markup_escaped(text));
}

std::string artwork_html(const Scene& scene) {
    return formatted(R"(<svg class="artwork" aria-hidden="true">{}</svg>)",
                     artwork_definitions(scene));
}

std::string legend_html(const Scene& scene, Language language) {
    std::string items;
    for (const LegendEntry& entry : scene.legend) {
        items += formatted(R"(<li><svg class="figures" aria-hidden="true" width="{0}" )"
                           R"(height="{1}" viewBox="{2} {3} {0} {1}">{4}</svg>{5}</li>)",
                           sample_width, sample_height, -sample_width / 2, -sample_height / 2,
                           sample_markup(entry.sample, language),
                           markup_escaped(entry.meaning.in(language)));
    }
    return formatted(R"(<ul class="legend">{}</ul>)", items);
}

std::string table_html(const Scene& scene, Language language) {
    if (scene.table.empty()) return {};
    std::string html = R"(<section class="table" tabindex="0"><table>)";
    for (const std::vector<Text>& row : scene.table) {
        html += "<tr>";
        for (const Text& cell : row) {
            html += html_element(&row == scene.table.data() ? "th" : "td", cell.in(language));
        }
        html += "</tr>\n";
    }
    return html + "</table></section>\n";
}

}  // namespace unstuck
