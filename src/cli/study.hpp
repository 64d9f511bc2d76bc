// A study group's repository: whose each file is, and for which problem.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "native/sources.hpp"
#include "problems/disk/placement.hpp"
#include "report/overview.hpp"

namespace unstuck::cli {

struct Entry : native::FoundSource {
    problems::Placement placement{};
    std::string folder{};  // its path, without the part that names the problem
    std::string member{};
};

struct Survey {
    std::vector<Entry> entries;
    report::Roster roster{};
};

// `paths` are where the sources were looked for. With `names`, those are the members.
Survey survey(std::span<const native::FoundSource> sources, const std::vector<std::string>& paths,
              const std::vector<std::string>& names, problems::Collection& collection);

}  // namespace unstuck::cli
