#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "judge/judgement.hpp"

namespace unstuck::report {

// One line a program. The widths are settled first, so that a row can be shown when it is ready.
class Table {
public:
    Table(std::span<const std::filesystem::path> sources, Language language);

    [[nodiscard]] std::string header() const;
    [[nodiscard]] std::string row(const judge::Judgement& judgement) const;

private:
    [[nodiscard]] std::string line(const Text& source, const Text& verdict, const Text& tests,
                                   const Text& remarks) const;

    Language language_;
    int source_width_ = 6;
};

}  // namespace unstuck::report
