#pragma once

#include <string>
#include <vector>

#include "kit/picture/scene.hpp"

namespace unstuck {

struct ReportSection {
    Text heading;
    std::string body;  // any bytes; each line of plain text is a paragraph
    bool preformatted = false;
};

struct ReportSections {
    Text title;
    std::vector<ReportSection> sections{};
};

// One HTML file that needs nothing else: the sections, and then the scene, if any, in a player.
std::string page_html(const ReportSections& report, const Scene* scene, Language language);

}  // namespace unstuck
