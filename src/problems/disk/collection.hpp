// A folder of problem folders, at any depth, each known by its folder's name.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "problems/disk/loading.hpp"

namespace unstuck::problems {

struct Listing {
    std::string id;
    std::string title{};
    std::string link{};
    std::string key{};  // the title, folded

    void visit(auto& stream) { stream(id, title, link, key); }
};

class Collection {
public:
    // When empty: $UNSTUCK_PROBLEMS, or the default place. Throws Failure when a folder that the
    // user has named is not there.
    explicit Collection(const std::string& folder);

    [[nodiscard]] const Path& folder() const { return folder_; }

    // An id is a folder's name, or its path from the top: "14502", "koi/2024/1/elem/1".
    std::optional<Path> find(const std::string& id);
    // All of them, by id. The first call walks the whole collection.
    const std::map<std::string, Path>& problems();

    // The built-in puzzles, by each of their titles, and then all the problems.
    const std::vector<Listing>& listings();
    // Those with this address; else with this whole title; else with all these words in the title.
    std::vector<Listing> search(std::string_view words);

    // The one command that fetches a collection, and where it goes.
    [[nodiscard]] static std::string clone_command();

private:
    void walk(const std::string& folder, int depth);
    std::vector<Listing> read_listings();

    Path folder_;
    std::optional<std::map<std::string, Path>> problems_;
    std::string stamps_;  // of every metadata.yaml
    std::optional<std::vector<Listing>> listings_;
};

}  // namespace unstuck::problems
