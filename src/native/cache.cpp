#include "native/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <functional>
#include <tuple>
#include <vector>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/tokens.hpp"
#include "kit/digest.hpp"
#include "system/descriptor.hpp"
#include "system/files.hpp"
#include "system/user_folders.hpp"

namespace unstuck::native {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t digest_bytes = 16;

fs::path entry_path(std::string_view key) { return cache_folder() / "entries" / digest_of(key); }

// The time of last use is kept as the access time, which many file systems would not update.
void mark_used(const fs::path& path) {
    const std::array<timespec, 2> times{{{0, UTIME_NOW}, {0, UTIME_OMIT}}};
    utimensat(AT_FDCWD, path.c_str(), times.data(), 0);
}

// What we write is named by a digest, or lies below one; so are saved cases and patches.
bool is_ours(const fs::path& relative) {
    const std::string top = *relative.begin();
    if (relative == top) return top.starts_with("case-") || top.starts_with("fix-");
    const std::string name = *std::next(relative.begin());
    return (top == "entries" || top == "files" || top == "builds") &&
           (std::min(name.find_first_not_of("0123456789abcdef"), name.size()) == digest_bytes ||
            name.starts_with("unstuck-"));
}

void trim() {
    std::vector<std::tuple<std::int64_t, std::int64_t, std::int64_t, fs::path>> files;
    std::int64_t total = 0;
    std::error_code error;
    const fs::path folder = cache_folder();
    for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        struct stat status{};
        if (lstat(entry->path().c_str(), &status) != 0 || !S_ISREG(status.st_mode) ||
            !is_ours(entry->path().lexically_relative(folder)))
            continue;
        files.emplace_back(status.st_atim.tv_sec, status.st_atim.tv_nsec, status.st_size,
                           entry->path());
        total += status.st_size;
    }
    std::ranges::sort(files);
    for (auto file = files.begin(); file != files.end() && total > cache_cap_bytes() / 8 * 7;
         ++file) {
        total -= std::get<2>(*file);
        fs::remove(std::get<3>(*file), error);
    }
}

// A scan is dear, so a process makes one at its first sizeable entry, and then whenever it has
// filled the eighth that the last one left free.
void make_room(std::int64_t bytes) {
    static std::atomic<std::int64_t> room = std::min<std::int64_t>(cache_cap_bytes() / 8, 4096);
    if (room.fetch_sub(bytes) >= bytes) return;
    room = cache_cap_bytes() / 8;
    trim();
}

void put(const fs::path& path, const std::function<void(const fs::path&)>& write) {
    try {
        fs::create_directories(path.parent_path());
        const TemporaryFolder draft(path.parent_path());
        write(draft.path() / "new");
        const auto bytes = static_cast<std::int64_t>(fs::file_size(draft.path() / "new"));
        fs::rename(draft.path() / "new", path);
        make_room(bytes);
    } catch (const std::runtime_error&) {  // NOLINT(*-empty-catch): made again later
    }
}

}  // namespace

std::int64_t cache_cap_bytes() {
    const char* variable = std::getenv("UNSTUCK_CACHE_MIB");
    const std::int64_t mib = whole_number(variable != nullptr ? variable : "").value_or(2048);
    return std::clamp<std::int64_t>(mib, 0, 1 << 30) << 20;
}

std::optional<std::string> load_cached(std::string_view key) {
    const fs::path path = entry_path(key);
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) return std::nullopt;
    try {
        std::string bytes = read_file(path);
        if (bytes.size() < digest_bytes) return std::nullopt;
        const std::string digest = bytes.substr(bytes.size() - digest_bytes);
        bytes.resize(bytes.size() - digest_bytes);
        mark_used(path);
        return digest == digest_of(bytes) ? std::optional(std::move(bytes)) : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

void save_cached(std::string_view key, std::string_view bytes) {
    put(entry_path(key), [&](const fs::path& path) {
        const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
        write_all(file.get(), bytes, "cache");
        write_all(file.get(), digest_of(bytes), "cache");
    });
}

fs::path cached_files_folder() { return cache_folder() / "files"; }

// Reading it all would cost much of what it saves, so its stamp stands for its digest.
std::optional<fs::path> find_cached_file(std::string_view key, std::string_view suffix) {
    fs::path path = cached_files_folder() / (digest_of(key) += suffix);
    if (stamp_of(path).empty() || load_cached(path.string()) != stamp_of(path)) return std::nullopt;
    mark_used(path);
    return path;
}

void save_cached_file(std::string_view key, std::string_view suffix, const fs::path& file) {
    const fs::path path = cached_files_folder() / (digest_of(key) += suffix);
    put(path, [&](const fs::path& draft) {
        fs::copy_file(file, draft);
        save_cached(path.string(), stamp_of(draft));
    });
}

std::string stamp_of(const fs::path& file) {
    struct stat status{};
    if (stat(file.c_str(), &status) != 0) return "";
    return formatted("{} {}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

const std::string& own_stamp() {
    static const std::string stamp = stamp_of("/proc/self/exe");
    return stamp;
}

}  // namespace unstuck::native
