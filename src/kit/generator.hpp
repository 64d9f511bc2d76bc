#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/number_writer.hpp"
#include "base/random.hpp"
#include "unstuck/text.hpp"

namespace unstuck {

struct Family {
    std::string_view name;
    Text summary;
};

// The numbers of `--size`, in order; empty for the official maximum.
using Size = std::vector<int>;

struct SizeRange {
    std::string_view name;
    int low;
    int high;
};

struct Generator {
    // The first is the default.
    std::vector<Family> families;
    // A size has the first of these, and may go on to the others.
    std::vector<SizeRange> dimensions;
    // Takes an index into `families` and a size within `dimensions`.
    void (*write)(std::size_t family, const Size& size, Random& random, NumberWriter& out);
};

// These two throw Failure, with the choices.
std::size_t find_family(const Generator& generator, std::string_view name);
Size parse_size(const Generator& generator, std::string_view text);

std::string generated_text(const Generator& generator, std::string_view family, const Size& size,
                           std::uint64_t seed);

// Lists a table whose rows have the members name, english and korean.
template <class Table>
std::vector<Family> families_of(const Table& table) {
    std::vector<Family> families;
    families.reserve(table.size());
    for (const auto& row : table) families.push_back({row.name, {row.english, row.korean}});
    return families;
}

}  // namespace unstuck
