#include "system/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cctype>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "system/descriptor.hpp"
#include "system/input_file.hpp"

namespace unstuck {
namespace {

namespace fs = std::filesystem;

void write_named(const fs::path& path, std::string_view bytes, std::string_view name) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file) fail_to_write(name, errno);
    write_all(file.get(), bytes, name);
}

// A judged program may leave folders that nobody can enter.
void unlock_folders(const fs::path& folder) {
    std::error_code ignored;
    fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
    for (fs::directory_iterator entry(folder, ignored), end; entry != end;
         entry.increment(ignored)) {
        if (fs::is_directory(entry->symlink_status(ignored))) unlock_folders(entry->path());
    }
}

}  // namespace

Text system_reason(int error) {
    const std::string english = std::generic_category().message(error);
    switch (error) {
        case ENOENT:
            return {"no such file or folder", "그런 파일이나 폴더가 없습니다"};
        case EISDIR:
            return {"this is a folder, not a file", "파일이 아니라 폴더입니다"};
        case ENOTDIR:
            return {"a file is where a folder should be",
                    "폴더가 있어야 할 자리에 파일이 있습니다"};
        case EACCES:
        case EPERM:
            return {"permission denied", "권한이 없습니다"};
        case ENOSPC:
            return {"no space left on the device", "저장 공간이 부족합니다"};
        case ENOMEM:
            return {"out of memory", "메모리가 부족합니다"};
        default:
            return {english, english};
    }
}

void fail_to_write(std::string_view name, int error) {
    throw Failure(say("{0}: cannot write: {1}", "{0}: 쓸 수 없습니다: {1}", printable(name),
                      system_reason(error)));
}

std::string extension_of(const fs::path& path) {
    std::string extension = path.extension();
    for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
    return extension;
}

std::string read_file(const fs::path& path) {
    constexpr std::size_t most_bytes = std::size_t{256} << 20;
    return std::string(InputFile(path == "-" ? "./-" : path.string(), most_bytes).bytes());
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail_to_write(name, errno);
        if (written > 0) bytes.remove_prefix(written);
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    write_named(path, bytes, path.string());
}

void replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        write_file(path, bytes);  // a pipe or a device must not be renamed over
        return;
    }
    const fs::path target = fs::exists(status) ? fs::canonical(path) : fs::absolute(path);
    if (access(target.parent_path().c_str(), W_OK) != 0) fail_to_write(path.string(), errno);
    const TemporaryFolder staging(target.parent_path());
    write_named(staging.path() / "new", bytes, path.string());
    fs::rename(staging.path() / "new", target, error);
    if (error) fail_to_write(path.string(), error.value());
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    const char* variable = std::getenv("TMPDIR");
    const fs::path usual = variable != nullptr && *variable != '\0' ? variable : "/tmp";
    const fs::path home = fs::absolute(parent.empty() ? usual : parent);
    std::string name = home / "unstuck-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) fail_to_write(home.string(), errno);
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code error;
    fs::remove_all(path_, error);
    if (!error) return;
    unlock_folders(path_);
    fs::remove_all(path_, error);
}

}  // namespace unstuck
