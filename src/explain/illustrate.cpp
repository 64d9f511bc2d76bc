#include "explain/illustrate.hpp"

#include <chrono>

#include "explain/terminal.hpp"

namespace unstuck {
namespace {

Scene side_scene(const Puzzle& puzzle, std::string_view input, bool with_search) {
    SceneRequest request{.input = input, .with_search = with_search};
    // A drawing on the side must not hold up its command. Official cases need far less.
    request.search.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    return puzzle.illustrator().illustrate(request);
}

}  // namespace

std::string drawn_play(const Puzzle& puzzle, std::string_view input, Language language,
                       bool colour) {
    return compact_scene_text(side_scene(puzzle, input, false), {language, colour});
}

std::string report_page(const Puzzle& puzzle, std::string_view input, const ReportSections& report,
                        Language language) {
    if (input.empty()) return page_html(report, nullptr, language);
    const Scene scene = side_scene(puzzle, input, true);
    return page_html(report, &scene, language);
}

}  // namespace unstuck
