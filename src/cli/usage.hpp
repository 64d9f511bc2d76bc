// CLI11's own words, in both languages.
#pragma once

#include <string>

#include "unstuck/text.hpp"

namespace unstuck::cli {

// Puts the headings and marks of a help page into the language.
std::string translated_help(std::string help, Language language);

// Takes the name and the message of one of CLI11's parse errors.
Text usage_fault(const std::string& kind, const std::string& message);

}  // namespace unstuck::cli
