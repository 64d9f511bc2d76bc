// A study group's repository: many problems, each told from a file's path.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "native/sources.hpp"
#include "problems/disk/collection.hpp"

namespace unstuck::cli {

struct Entry : native::FoundSource {
    std::string problem{};  // empty with a `trouble`
    std::string folder{};   // its row in the table, and most often a member
};

// In the order of their folders.
std::vector<Entry> place_sources(std::span<const native::FoundSource> sources,
                                 problems::Collection& collection);

}  // namespace unstuck::cli
