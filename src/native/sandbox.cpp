#include "native/sandbox.hpp"

#include <sys/stat.h>
#include "native/tools.hpp"

namespace unstuck::native {
namespace {

// What is shown from outside lies on another device, and the folders above it are not empty.
void clear_within_device(const std::filesystem::path& folder) {
    struct stat home{};
    if (lstat(folder.c_str(), &home) != 0) return;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        struct stat status{};
        if (lstat(entry->path().c_str(), &status) != 0 || status.st_dev != home.st_dev) continue;
        if (S_ISDIR(status.st_mode)) clear_within_device(entry->path());
        std::error_code ignored;
        std::filesystem::remove(entry->path(), ignored);
    }
}

}  // namespace

void clear_sandbox_folders() {
    for (const char* folder : {"/tmp", "/dev/shm"}) clear_within_device(folder);
}

std::vector<std::string> sandbox_words(const WorkDir& work_dir,
                                       const std::filesystem::path& executable) {
    // As process 1 the supervisor cannot be signalled from inside, and takes everything with it.
    std::vector<std::string> words{find_tool({"bwrap", "bubblewrap"}), "--unshare-all",
                                   "--as-pid-1", "--cap-drop", "ALL"};
    // Programs may use these for their own ends, as multiprocessing does.
    words.insert(words.end(), {"--tmpfs", "/tmp", "--dev", "/dev", "--tmpfs", "/dev/shm"});
    const auto show = [&](const std::string& path) {
        words.insert(words.end(), {"--ro-bind-try", path, path});
    };
    // Home folders and the sockets in /run stay out of sight. So does most of /etc.
    for (const char* path : {"/usr", "/bin", "/sbin", "/lib", "/lib64", "/opt", "/nix/store"}) {
        show(path);
    }
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/etc", ignored)) {
        const std::string name = entry.path().filename();
        for (const char* start :
             {"alternatives", "ld.so", "java", "python", "pypy", "localtime", "kotlin"}) {
            if (name.starts_with(start)) show(entry.path());
        }
    }
    for (const std::filesystem::path& path : work_dir.readable) show(path);
    show(executable);
    const std::string folder = work_dir.folder;
    words.insert(words.end(),
                 {"--proc", "/proc", "--bind", folder, folder, "--chdir", folder, "--remount-ro",
                  "/proc", "--remount-ro", "/dev", "--remount-ro", "/", "--", executable});
    return words;
}

}  // namespace unstuck::native
