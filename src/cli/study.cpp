#include "cli/study.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/failure.hpp"
#include "problems/disk/placement.hpp"

namespace unstuck::cli {

std::vector<Entry> place_sources(std::span<const native::FoundSource> sources,
                                 problems::Collection& collection) {
    using problems::Path;
    std::map<Path, std::set<Path>> stems_by_folder;
    for (const native::FoundSource& source : sources)
        stems_by_folder[source.path.parent_path()].insert(source.path.stem());

    problems::Placer placer(collection);
    std::vector<Entry> entries;
    for (const native::FoundSource& source : sources) {
        Entry& entry = entries.emplace_back(Entry{source});
        const Path path = entry.path = source.path.lexically_normal();
        Path folder = path.parent_path();
        try {
            if (!entry.trouble) {
                const auto [problem, naming_part] = placer.place(path);
                entry.problem = problem;
                // Below a folder that is the problem's come the members: 15684/kim/, or
                // 15684/kim.py.
                if (naming_part != path)
                    folder =
                        naming_part.parent_path() /
                        (naming_part.empty() ? folder : folder.lexically_relative(naming_part));
                if (naming_part == path.parent_path() &&
                    stems_by_folder[source.path.parent_path()].size() > 1)
                    folder /= path.stem();
            }
        } catch (const Failure& failure) {
            entry.trouble = failure.message();
        }
        entry.folder = (folder / "x").lexically_normal().parent_path();
        if (entry.folder.empty()) entry.folder = ".";
    }
    std::ranges::stable_sort(entries, {}, &Entry::folder);
    return entries;
}

}  // namespace unstuck::cli
