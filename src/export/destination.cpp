#include "export/destination.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <vector>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "export/first_release.hpp"
#include "export/manifest.hpp"
#include "export/model_solution.hpp"
#include "system/files.hpp"

namespace unstuck::exporting {
namespace {

namespace fs = std::filesystem;

struct Renaming {
    fs::path from;
    fs::path to;
};

void rename_all_or_none(const std::vector<Renaming>& renamings, const fs::path& destination) {
    for (std::size_t done = 0; done < renamings.size(); ++done) {
        std::error_code error;
        fs::rename(renamings[done].from, renamings[done].to, error);
        if (!error) continue;
        for (std::error_code ignored; done-- > 0;)
            fs::rename(renamings[done].to, renamings[done].from, ignored);
        fail_to_write(destination.string(), error.value());
    }
}

// The file of that name, or else whatever stands where one of its folders must be.
std::optional<std::string> obstacle_to(const fs::path& root, const std::string& name) {
    fs::path walked;
    for (const fs::path& part : fs::path(name)) {
        walked /= part;
        std::error_code ignored;  // writing there will fail with a better message
        const fs::file_status status = fs::symlink_status(root / walked, ignored);
        if (fs::exists(status) && (walked == name || !fs::is_directory(status))) return walked;
    }
    return std::nullopt;
}

[[noreturn]] void refuse_to_replace(const fs::path& folder, const std::set<std::string>& names) {
    throw Failure(say(
        "{0}: nothing was changed, because files that no export wrote, or that were edited since, "
        "are in the way: {1}. Move them, or choose another -o",
        "{0}: 내보내기로 만들지 않았거나 그 뒤에 고친 파일이 있어서 아무것도 바꾸지 않았습니다: "
        "{1}. "
        "이 파일을 옮기거나 -o에 다른 경로를 주세요",
        printable(folder.string()), file_list(names)));
}

}  // namespace

Text file_list(const std::set<std::string>& names) {
    constexpr std::size_t most_in_full = 6;
    std::map<fs::path, std::vector<std::string>> folders;
    for (const std::string& name : names)
        folders[fs::path(name).parent_path()].push_back(printable(name));
    Text list;
    for (const auto& [folder, files] : folders) {
        if (!list.empty()) list = list + verbatim(", ");
        list = list + (files.size() <= most_in_full
                           ? verbatim(joined(files, ", "))
                           : say("{0} ... {1} ({2} files)", "{0} ... {1} ({2}개)", files.front(),
                                 files.back(), files.size()));
    }
    return list;
}

Destination::Destination(const std::string& path, bool is_folder, bool force,
                         std::span<const Puzzle> puzzles)
    : puzzles_(puzzles) {
    std::error_code error;
    path_ = fs::weakly_canonical(fs::absolute(path), error);
    if (error) fail_to_write(path, error.value());
    if (!path_.has_filename()) path_ = path_.parent_path();
    const fs::file_status status = fs::symlink_status(path_, error);
    if (!fs::exists(status)) {
        fs::path home = path_.parent_path();
        while (!fs::exists(home, error) && home.has_relative_path()) home = home.parent_path();
        if (!fs::is_directory(home, error)) fail_to_write(path, ENOTDIR);
        if (access(home.c_str(), W_OK) != 0) fail_to_write(path, errno);
        return;
    }
    if (fs::is_directory(status) != is_folder) fail_to_write(path, is_folder ? ENOTDIR : EISDIR);
    if (force || (is_folder && fs::is_empty(path_, error))) return;
    throw Failure(say("{0}: already exists; add --force to replace an earlier export there",
                      "{0}: 이미 있습니다. 전에 내보낸 파일을 덮어쓰려면 --force를 붙이세요",
                      printable(path)));
}

bool Destination::is_solution(std::string_view source) const {
    return is_first_release_solution(source) ||
           std::ranges::any_of(puzzles_, [&](const Puzzle& puzzle) {
               return std::ranges::count(every_model_solution(puzzle), source) > 0;
           });
}

Changes Destination::write_solution(std::string_view source) const {
    Changes changes;
    if (fs::is_regular_file(path_) && !fs::is_empty(path_)) {
        if (!is_solution(read_file(path_))) refuse_to_replace(path_.parent_path(), {name()});
        changes.replaced.insert(name());
    }
    fs::create_directories(path_.parent_path());
    replace_file(path_, source);
    return changes;
}

std::set<std::string> Destination::earlier_files(const Folder& folder) const {
    if (auto listed = files_as_listed(path_, folder.manifest)) return *listed;
    return first_release_files(path_, folder.files.contains("problem.yaml"), puzzles_);
}

Changes Destination::write_folder(Folder folder) const {
    folder.files.emplace(folder.manifest, manifest_of(folder));
    Changes changes{.replaced = {}, .removed = earlier_files(folder)};
    std::set<std::string> obstacles;
    for (const auto& [name, bytes] : folder.files) {
        if (changes.removed.erase(name) > 0) {
            changes.replaced.insert(name);
        } else if (const auto obstacle = obstacle_to(path_, name)) {
            if (plain_file(path_, name) != bytes) obstacles.insert(*obstacle);
        }
    }
    if (!obstacles.empty()) refuse_to_replace(path_, obstacles);

    fs::create_directories(path_.parent_path());
    const bool exists = fs::exists(path_);
    const TemporaryFolder staging(exists ? path_ : path_.parent_path());
    const fs::path fresh = staging.path() / "new";
    for (const auto& [name, bytes] : folder.files) {
        fs::create_directories((fresh / name).parent_path());
        unstuck::write_file(fresh / name, bytes);
    }
    if (!exists) {
        rename_all_or_none({{fresh, path_}}, path_);
        return changes;
    }

    std::vector<Renaming> renamings;
    for (const auto* names : {&changes.replaced, &changes.removed}) {
        for (const std::string& name : *names) {
            renamings.push_back({path_ / name, staging.path() / std::to_string(renamings.size())});
        }
    }
    for (const auto& [name, bytes] : folder.files) {
        // What is there and not replaced already has these bytes.
        if (fs::exists(path_ / name) && !changes.replaced.contains(name)) continue;
        fs::create_directories((path_ / name).parent_path());
        renamings.push_back({fresh / name, path_ / name});
    }
    rename_all_or_none(renamings, path_);
    return changes;
}

}  // namespace unstuck::exporting
