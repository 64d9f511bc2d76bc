#include "native/sources.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "native/workspace.hpp"
#include "source/mentions.hpp"
#include "system/files.hpp"

namespace unstuck::native {
namespace {

namespace fs = std::filesystem;

bool is_source(const fs::path& path, const Options& options) {
    if (options.command) return !path.filename().string().starts_with("README");
    return runtime_for(path) != nullptr || is_other_language(path, options);
}

bool leads_out_of(const fs::path& root, const fs::path& link) {
    std::error_code ignored;
    const fs::path way =
        fs::canonical(link, ignored).lexically_relative(fs::canonical(root, ignored));
    return way.empty() || *way.begin() == "..";
}

void add_programs_below(const fs::path& root, const fs::path& folder, const Options& options,
                        std::vector<FoundSource>& found) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string name = path.filename();
        std::error_code ignored;
        if (name.starts_with('.') || name == "node_modules" || name == "__MACOSX" ||
            name == "__pycache__")
            continue;
        if (entry->is_symlink(ignored) && !entry->exists(ignored)) {
            found.push_back(
                {path, Text{"this link leads nowhere", "링크가 가리키는 파일이 없습니다"}});
        } else if (entry->is_symlink(ignored) && entry->is_directory(ignored)) {
            found.push_back(
                {path,
                 Text{"a link to a folder is not followed; name it to judge it",
                      "폴더를 가리키는 링크는 따라가지 않습니다. 채점하려면 직접 지정하세요"}});
        } else if (entry->is_directory(ignored)) {
            add_programs_below(root, path, options, found);
        } else if (is_source(path, options) && entry->is_symlink(ignored) &&
                   leads_out_of(root, path)) {
            found.push_back({path, Text{"a link that leaves the folder is not followed",
                                        "폴더 밖을 가리키는 링크는 따라가지 않습니다"}});
        } else if (is_source(path, options) && !entry->is_other(ignored)) {
            found.push_back({path});
        }
    }
    if (error)
        found.push_back({folder,
                         say("cannot read this folder: {0}", "폴더를 읽을 수 없습니다: {0}",
                             system_reason(error.value())),
                         true});
}

}  // namespace

bool is_other_language(const fs::path& path, const Options& options) {
    constexpr std::string_view extensions =
        " .cs .d .dart .ex .fs .hs .ipynb .jl .kts .lisp .lua .ml .nim .pas .php .pl .r .rb .scala "
        ".sql .swift .ts .vb .zig ";
    return !options.command && path.has_extension() &&
           holds_any(extensions, {formatted(" {} ", extension_of(path))});
}

std::vector<FoundSource> find_sources(const std::vector<std::string>& paths,
                                      const Options& options) {
    std::vector<FoundSource> sources;
    for (const std::string& path : paths) {
        std::vector<FoundSource> found;
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            add_programs_below(path, path, options, found);
        } else {
            found.push_back({path});
        }
        if (found.empty())
            found.push_back({path, Text{"there is no program in this folder",
                                        "이 폴더에는 채점할 프로그램이 없습니다"}});
        std::ranges::sort(found, {}, &FoundSource::path);
        std::ranges::move(found, std::back_inserter(sources));
    }
    return sources;
}

std::map<std::string, std::string> headers_beside(const fs::path& path, const Source& source) {
    std::map<std::string, std::string> headers;
    if (source.syntax != Syntax::c && source.syntax != Syntax::cpp) return headers;
    const fs::path folder = fs::absolute(path).parent_path();
    for (std::vector<Source> unread{{"", source.syntax, "", source.text}}; !unread.empty();) {
        const Source includer = std::move(unread.back());
        unread.pop_back();
        for (const std::string& written : quoted_includes(includer)) {
            const fs::path name =
                (fs::path(includer.name).parent_path() / written).lexically_normal();
            if (name.empty() || name.is_absolute() || *name.begin() == ".." ||
                headers.contains(name))
                continue;
            if (auto bytes = file_left_in(folder, name))
                headers[name] =
                    unread.emplace_back(source_from(name, source.syntax, std::move(*bytes))).text;
        }
    }
    return headers;
}

}  // namespace unstuck::native
