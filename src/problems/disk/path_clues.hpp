// The problem that a source's path names, by number or by title.
#pragma once

#include <map>

#include "problems/disk/placement.hpp"

namespace unstuck::problems {

class PathReader {
public:
    // The sources show whether four digits in a folder's name are days.
    PathReader(Collection& collection, std::span<const Path> sources);

    // `by_text` is the site that the source's text suggests; a site in its path overrides that.
    Placement read(const Path& source, std::optional<study::Site> by_text);

private:
    struct Part {
        std::string name;
        Path path;
        bool is_folder = false;
    };

    [[nodiscard]] std::string number_of(const Part& part) const;
    [[nodiscard]] Placement on_other_site(study::Site site, std::span<const Part> parts) const;
    std::optional<Placement> on_baekjoon(std::span<const Part> parts);
    Placement by_number(const std::string& number, const Part& part);
    const Listing* by_title(const std::string& name);

    bool has_day_folders_ = false;
    std::multimap<std::string, const Listing*> by_key_;
    std::map<std::string, const Listing*> by_id_;
};

}  // namespace unstuck::problems
