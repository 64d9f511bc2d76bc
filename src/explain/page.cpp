#include "explain/page.hpp"

#include <string_view>
#include <utility>

#include "base/format.hpp"
#include "explain/headings.hpp"
#include "explain/html.hpp"
#include "explain/markup.hpp"
#include "explain/page_data.hpp"
#include "kit/assets.hpp"

namespace unstuck {
namespace {

class PageWriter {
public:
    PageWriter(std::string_view markup, Language language) : language_(language), body_(markup) {}

    void scene(const Scene& shown) {
        body_ += tagged("p", shown.task);
        player(shown);
        body_ += table_html(shown, language_);
        list(reasons_heading(), shown.reasons);
        list(omissions_heading(), shown.omissions());
        body_ += formatted(
            "<script type=\"application/json\" id=\"views\">{}</script>\n"
            "<script type=\"module\">\n{}</script>\n",
            page_data(shown, language_), asset("web/page.js"));
    }

    [[nodiscard]] std::string file(const Text& title) const {
        return formatted(
            fmt::runtime(asset("web/page.html")), fmt::arg("language", words({"en", "ko"})),
            fmt::arg("title", words(title)), fmt::arg("style", asset("web/page.css")),
            fmt::arg("figure_style", asset("web/page-figures.css")), fmt::arg("body", body_));
    }

private:
    void player(const Scene& shown) {
        std::string tabs = tagged("button", steps_heading());
        if (shown.search) tabs += tagged("button", shown.search->title);
        body_ += formatted(
            fmt::runtime(asset("web/page-player.html")), fmt::arg("tabs", tabs),
            fmt::arg("artwork", artwork_html(shown)),
            fmt::arg("legend", legend_html(shown, language_)),
            fmt::arg("verdict", words(shown.verdict().caption)),
            fmt::arg("theme", words({"Light or dark", "밝게 또는 어둡게"})),
            fmt::arg("first", words({"First step", "처음으로"})),
            fmt::arg("back", words({"Previous step", "이전 단계"})),
            fmt::arg("play", words({"Play", "재생"})), fmt::arg("pause", words({"Pause", "멈춤"})),
            fmt::arg("next", words({"Next step", "다음 단계"})),
            fmt::arg("last", words({"Last step", "끝으로"})),
            fmt::arg("step", words({"Step", "단계"})),
            fmt::arg("keys",
                     words({"Keys: ← → step, Space plays, Home and End jump, V changes view.",
                            "단축키: ← → 이동, Space 재생, Home·End 처음과 끝, V 보기 전환"})));
    }

    void list(const Text& heading, const std::vector<Text>& items) {
        if (items.empty()) return;
        body_ += "<section>" + tagged("h2", heading) + "<ul>";
        for (const Text& item : items) body_ += tagged("li", item);
        body_ += "</ul></section>\n";
    }

    [[nodiscard]] std::string words(const Text& text) const {
        return markup_escaped(text.in(language_));
    }
    [[nodiscard]] std::string tagged(std::string_view tag, const Text& text) const {
        return html_element(tag, text.in(language_));
    }

    Language language_;
    std::string body_;
};

}  // namespace

std::string page_html(const Text& title, std::string_view markup, const Scene* scene,
                      Language language) {
    PageWriter writer(markup, language);
    if (scene != nullptr) writer.scene(*scene);
    return writer.file(title);
}

}  // namespace unstuck
