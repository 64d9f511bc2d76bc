#include "native/build_cache.hpp"

#include "base/failure.hpp"
#include "base/format.hpp"
#include "system/user_folders.hpp"

namespace unstuck::native {
namespace {

namespace fs = std::filesystem;

std::string cache_key(const Recipe& recipe) {
    std::string key;
    for (const Build& build : recipe.builds) {
        const auto compiler_age = fs::last_write_time(build.words[0]).time_since_epoch().count();
        key += formatted("{} {}\n", compiler_age, joined(build.words, " "));
    }
    for (const auto& [name, bytes] : recipe.files)
        key += formatted("{} {}\n{}", name, bytes.size(), bytes);
    return key;
}

// Copies, not links: a program may overwrite its own files.
bool copy_files(const fs::path& from, const fs::path& to) {
    using enum fs::copy_options;
    std::error_code error;
    fs::copy(from, to, recursive | skip_symlinks | overwrite_existing, error);
    return !error;
}

void store(const fs::path& entry, const std::string& key, const Executable& executable) {
    std::error_code ignored;
    fs::create_directories(entry.parent_path(), ignored);
    try {
        const TemporaryFolder draft(entry.parent_path());
        if (!copy_files(executable.folder->path(), draft.path() / "files")) return;
        for (const auto& [name, bytes] : executable.recipe.files)
            fs::remove(draft.path() / "files" / name, ignored);
        write_file(draft.path() / "key", key);
        fs::rename(draft.path(), entry, ignored);
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it is built again next time
    }
}

}  // namespace

std::optional<std::string> build_cached(Executable& executable, const RunnerPool::Slot& slot) {
    if (executable.recipe.builds.empty()) return std::nullopt;
    // The key is compared in full, so that a collision of hashes cannot swap two programs.
    const std::string key = cache_key(executable.recipe);
    const fs::path entry =
        cache_folder() / "builds" / formatted("{:016x}", std::hash<std::string>()(key));
    if (file_left_in(entry, "key") == key && copy_files(entry / "files", executable.folder->path()))
        return std::nullopt;
    const std::size_t notes = executable.recipe.notes.size();
    std::optional<std::string> complaints = Workspace::build(executable, slot);
    if (!complaints && executable.recipe.notes.size() == notes) store(entry, key, executable);
    return complaints;
}

}  // namespace unstuck::native
