#include "export/destination.hpp"

#include <unistd.h>

#include <cerrno>
#include <vector>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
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

}  // namespace

Destination::Destination(const std::string& path, bool is_folder, bool force) {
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
    throw Failure(say("{0}: already exists; add --force to replace it",
                      "{0}: 이미 있습니다. 덮어쓰려면 --force를 붙이세요", printable(path)));
}

void Destination::write_file(std::string_view bytes) const {
    fs::create_directories(path_.parent_path());
    replace_file(path_, bytes);
}

void Destination::write_folder(const Folder& folder) const {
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
        return;
    }

    const fs::path old = staging.path() / "old";
    fs::create_directory(old);
    std::vector<Renaming> renamings;
    for (const fs::path& entry : fs::directory_iterator(path_)) {
        const std::string name = entry.filename();
        const bool stale = !folder.stale_prefix.empty() && name.starts_with(folder.stale_prefix) &&
                           (name.ends_with(".in") || name.ends_with(".out"));
        if (stale || fs::exists(fresh / name)) renamings.push_back({entry, old / name});
    }
    for (const fs::path& entry : fs::directory_iterator(fresh))
        renamings.push_back({entry, path_ / entry.filename()});
    rename_all_or_none(renamings, path_);
}

}  // namespace unstuck::exporting
