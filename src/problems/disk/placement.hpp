// Tells a source file's problem from its path.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "problems/disk/collection.hpp"

namespace unstuck::problems {

struct Placement {
    std::string problem;  // a built-in puzzle's name, or an id in the collection
    Path naming_part;     // the path up to the file or folder whose name gave it away
};

class Placer {
public:
    explicit Placer(Collection& collection) : collection_(collection) {}

    // By a number or a title in the file's name, or else in the nearest folder's that has one.
    // Throws Failure, with the reason, when there is none: a guess could blame a right program.
    Placement place(const Path& source);

private:
    struct NamedPart {
        std::string name;
        Path part;
        bool is_folder = false;
    };

    std::optional<Placement> by_names(std::span<const NamedPart> names);
    std::optional<std::string> by_number(const std::string& name, bool is_folder);
    std::optional<std::string> by_title(const std::string& name);

    Collection& collection_;
    std::optional<std::multimap<std::string, std::string>> ids_by_title_;
};

}  // namespace unstuck::problems
