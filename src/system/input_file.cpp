#include "system/input_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "system/descriptor.hpp"
#include "system/files.hpp"

namespace unstuck {
namespace {

constexpr std::size_t first_length = std::size_t{1} << 20;

}  // namespace

void InputFile::Unmap::operator()(char* start) const { munmap(start, length); }

InputFile::InputFile(const std::string& path, std::size_t most_bytes, const Preview& preview)
    : name_(name_of(path)) {
    const Descriptor file(is_standard_input(path) ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                                  : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (!file || fstat(file.get(), &status) != 0) fail(errno);
    if (S_ISDIR(status.st_mode)) fail(EISDIR);
    const auto length = static_cast<std::size_t>(status.st_size);
    if (length > most_bytes) fail_too_large(most_bytes);
    const bool mappable =
        S_ISREG(status.st_mode) && length > 0 && lseek(file.get(), 0, SEEK_CUR) == 0;
    if (!mappable || !map_file(file.get(), length)) read_stream(file.get(), most_bytes, preview);
}

std::string InputFile::name_of(const std::string& path) {
    return is_standard_input(path) ? "stdin" : printable(path);
}

bool InputFile::map_file(int descriptor, std::size_t length) {
    // Filling the page table in one call is quicker, but Ctrl-C has to wait for it.
    const int populate = length < std::size_t{64} << 20 ? MAP_POPULATE : 0;
    void* start = mmap(nullptr, length, PROT_READ, MAP_PRIVATE | populate, descriptor, 0);
    if (start == MAP_FAILED) return false;
    mapping_ = {static_cast<char*>(start), Unmap{length}};
    bytes_ = {mapping_.get(), length};
    return true;
}

void InputFile::read_stream(int descriptor, std::size_t most_bytes, const Preview& preview) {
    for (std::size_t filled = 0;;) {
        if (filled == first_length && preview) preview({mapping_.get(), filled});
        if (filled == mapping_.get_deleter().length) grow();
        const ssize_t count =
            read(descriptor, mapping_.get() + filled, mapping_.get_deleter().length - filled);
        if (count < 0 && errno != EINTR) fail(errno);
        if (count > 0) filled += count;
        if (filled > most_bytes) fail_too_large(most_bytes);
        if (count != 0) continue;
        bytes_ = {mapping_.get(), filled};
        return;
    }
}

void InputFile::grow() {
    constexpr std::size_t largest_step = std::size_t{64} << 20;
    const std::size_t length = mapping_.get_deleter().length;
    const std::size_t longer = length + std::clamp(3 * length, first_length, largest_step);
    void* start = length == 0 ? mmap(nullptr, longer, PROT_READ | PROT_WRITE,
                                     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                              : mremap(mapping_.get(), length, longer, MREMAP_MAYMOVE);
    if (start == MAP_FAILED) fail(errno);
    if (length > 0) madvise(start, longer, MADV_HUGEPAGE);
    [[maybe_unused]] const char* moved_away = mapping_.release();
    mapping_ = {static_cast<char*>(start), Unmap{longer}};
}

void InputFile::fail(int error) const {
    throw Failure(
        say("{0}: cannot read: {1}", "{0}: 읽을 수 없습니다: {1}", name_, system_reason(error)));
}

void InputFile::fail_too_large(std::size_t most_bytes) const {
    throw Failure(say("{0}: larger than the {1} MiB that is accepted here",
                      "{0}: 허용 크기({1} MiB)를 넘습니다", name_, most_bytes >> 20));
}

}  // namespace unstuck
