// Every function here throws Failure, with the path and the system's reason.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "unstuck/text.hpp"

namespace unstuck {

// Why a system call failed, from its errno.
Text system_reason(int error);

[[noreturn]] void fail_to_write(std::string_view name, int error);

// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& path);

// For small files; inputs of any size go through InputFile.
std::string read_file(const std::filesystem::path& path);

// `name` is what an error calls the destination.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

// For files of our own, in a TemporaryFolder.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// For a file that the user names: afterwards it is whole, or as it was before.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

// A private folder that is removed, with all that is in it, at the end of its scope.
class TemporaryFolder {
public:
    // Inside `parent`, or inside $TMPDIR or /tmp when that is empty.
    explicit TemporaryFolder(const std::filesystem::path& parent = {});
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    // Absolute.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace unstuck
