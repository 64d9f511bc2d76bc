#include "cli/study.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "study/members.hpp"

namespace unstuck::cli {
namespace {

using problems::Path;

// Below a folder that is the problem's come the members: 15684/kim/, or 15684/kim.py.
std::string folder_of(const Path& path, const problems::Placement& placement, bool has_neighbours) {
    const Path& naming_part = placement.naming_part;
    Path folder = path.parent_path();
    if (!placement.trouble && !placement.problem.empty() && naming_part != path) {
        folder = naming_part.parent_path() /
                 (naming_part.empty() ? folder : folder.lexically_relative(naming_part));
        if (naming_part == path.parent_path() && has_neighbours) folder /= path.stem();
    }
    folder = (folder / "x").lexically_normal().parent_path();
    return folder.empty() ? "." : folder;
}

}  // namespace

Survey survey(std::span<const native::FoundSource> sources, const std::vector<std::string>& paths,
              const std::vector<std::string>& names, problems::Collection& collection) {
    std::error_code ignored;
    std::vector<Path> roots;
    for (const std::string& path : paths) {
        if (std::filesystem::is_directory(path, ignored)) roots.emplace_back(path);
    }
    std::vector<Path> files;
    std::map<Path, std::set<Path>> stems_by_folder;
    for (const native::FoundSource& source : sources) {
        const Path& path = files.emplace_back(source.path.lexically_normal());
        stems_by_folder[path.parent_path()].insert(path.stem());
    }
    std::vector<problems::Placement> placements = problems::place(files, roots, collection);

    std::vector<study::Solution> solutions;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        problems::Placement& placement = placements[index];
        if (sources[index].is_closed_folder) placement = {};
        // The repository's own name is nobody's.
        const Path inside = paths.size() == 1 && roots.size() == 1
                                ? sources[index].path.lexically_relative(roots[0])
                                : files[index];
        solutions.push_back({sources[index].is_closed_folder ? inside / "" : inside,
                             placement.problem,
                             has_title_from(placement, files[index]) ? "" : placement.title});
    }
    study::Membership membership = study::members_of(solutions, names);
    for (std::size_t index = 0; index < sources.size(); ++index)
        remove_from_title(placements[index], files[index], membership.member_of[index]);
    share_means(placements);

    Survey found;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Path& path = files[index];
        const bool has_neighbours = stems_by_folder[path.parent_path()].size() > 1;
        Entry& entry = found.entries.emplace_back(
            Entry{sources[index], placements[index],
                  folder_of(path, placements[index], has_neighbours), membership.member_of[index]});
        entry.path = path;
        if (!entry.trouble) entry.trouble = entry.placement.trouble;
    }
    found.roster = {std::move(membership.members), std::move(membership.method)};
    return found;
}

}  // namespace unstuck::cli
