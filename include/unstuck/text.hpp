#pragma once

#include <string>

namespace unstuck {

enum class Language { english, korean };

/// Words for a person, in every language that unstuck speaks. Both are UTF-8.
struct Text {
    std::string english;
    std::string korean;

    [[nodiscard]] const std::string& in(Language language) const {
        return language == Language::korean ? korean : english;
    }
    [[nodiscard]] bool empty() const { return english.empty(); }
};

}  // namespace unstuck
