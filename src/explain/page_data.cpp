#include "explain/page_data.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <vector>

#include "base/format.hpp"
#include "explain/markup.hpp"

namespace unstuck {
namespace {

// Neighbouring frames share most figures, so each is stored once and frames list their numbers.
nlohmann::json view_json(const std::vector<Frame>& frames, const std::vector<SearchCall>& calls,
                         Language language) {
    nlohmann::json view{{"calls", nlohmann::json::array()}};
    std::map<std::string, std::size_t> numbers;
    Extent extent;
    for (const Frame& frame : frames) {
        std::vector<std::size_t> figures;
        for (const Figure& figure : frame.drawing) {
            const auto [entry, is_new] =
                numbers.try_emplace(figure_markup(figure, language), numbers.size());
            if (is_new) view["figures"].push_back(entry->first);
            figures.push_back(entry->second);
        }
        extent.include(frame.drawing, language);
        view["frames"].push_back({{"caption", frame.caption.in(language)},
                                  {"ink", ink_class(frame.ink)},
                                  {"call", frame.call},
                                  {"figures", figures}});
    }
    for (const SearchCall& call : calls) {
        view["calls"].push_back({{"depth", call.depth},
                                 {"choice", call.choice.in(language)},
                                 {"result", call.result.in(language)},
                                 {"ink", ink_class(call.ink)}});
    }
    view["box"] = {extent.left, extent.top, extent.width(), extent.height()};
    return view;
}

}  // namespace

std::string page_data(const Scene& scene, Language language) {
    nlohmann::json views = nlohmann::json::array({view_json(scene.steps, {}, language)});
    if (scene.search)
        views.push_back(view_json(scene.search->frames, scene.search->calls, language));
    // Only these two sequences can end or derail a script element.
    return replaced(replaced(views.dump(), "</", "<\\/"), "<!", "\\u003c!");
}

}  // namespace unstuck
