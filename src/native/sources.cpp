#include "native/sources.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck::native {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> programs_below(const fs::path& folder, const Options& options) {
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.') || name == "node_modules" || name == "__MACOSX") {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(error) &&
                   (options.command || runtime_for(name) != nullptr)) {
            found.push_back(entry->path());
        }
    }
    if (found.empty()) {
        throw Failure(say("{0}: there is no program in this folder",
                          "{0}: 이 폴더에는 채점할 프로그램이 없습니다",
                          printable(folder.string())));
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace

std::vector<fs::path> find_sources(const std::vector<std::string>& paths, const Options& options) {
    std::vector<fs::path> sources;
    for (const std::string& path : paths) {
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            std::ranges::copy(programs_below(path, options), std::back_inserter(sources));
        } else {
            sources.emplace_back(path);
        }
    }
    return sources;
}

}  // namespace unstuck::native
