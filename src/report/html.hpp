#pragma once

#include <span>
#include <string>

#include "report/overview.hpp"
#include "report/sections.hpp"

namespace unstuck::report {

// One <section>. A picture is an image, not a player.
std::string section_html(const Section& section, Language language);

// One self-contained page. For a single program it replays the right answer to the failing input.
std::string html_report(std::span<const judge::Judgement> judgements, Language language, bool hint,
                        const Roster& roster = {});

}  // namespace unstuck::report
