#include "problems/disk/zip.hpp"

#include <minizip/unzip.h>

#include <algorithm>
#include <memory>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "system/files.hpp"

namespace unstuck::problems {
namespace {

class ZipReader {
public:
    explicit ZipReader(const std::filesystem::path& file)
        : name_(printable(file.string())), zip_(unzOpen64(file.c_str()), unzClose) {
        if (!zip_)
            fail({"it is broken, empty or not a zip",
                  "손상되었거나, 비어 있거나, zip 파일이 아닙니다"});
    }

    // Calls `use` with each file's name and size, as the zip's index gives them.
    void for_each_file(const auto& use) {
        int status = unzGoToFirstFile(zip_.get());
        for (; status == UNZ_OK; status = unzGoToNextFile(zip_.get())) {
            unz_file_info64 about{};
            std::string bytes(4096, '\0');
            unzGetCurrentFileInfo64(zip_.get(), &about, bytes.data(), bytes.size(), nullptr, 0,
                                    nullptr, 0);
            bytes.resize(std::min(about.size_filename, bytes.size()));
            std::string storage;
            const std::string name = replaced(std::string(as_utf8(bytes, storage)), "\\", "/");
            if ((about.flag & 1) != 0) fail({"it has a password", "암호가 걸려 있습니다"});
            if (!name.ends_with('/')) use(name, about.uncompressed_size);
        }
        if (status != UNZ_END_OF_LIST_OF_FILE)
            fail({"its index is broken", "목록이 손상되었습니다"});
    }

    // The library stops at the size in the index, and checks the CRC on closing.
    std::string read_current(const std::string& name, std::size_t size) {
        std::string bytes(size, '\0');
        if (unzOpenCurrentFile(zip_.get()) != UNZ_OK ||
            unzReadCurrentFile(zip_.get(), bytes.data(), size) != std::ssize(bytes) ||
            unzCloseCurrentFile(zip_.get()) != UNZ_OK)
            fail(say("{0} in it is broken", "안에 든 {0} 파일이 손상되었습니다", printable(name)));
        return bytes;
    }

    [[noreturn]] void fail(const Text& cause) const {
        throw Failure(say("{0}: cannot unpack this zip: {1}", "{0}: 압축을 풀 수 없습니다: {1}",
                          name_, cause));
    }

private:
    std::string name_;
    std::unique_ptr<void, int (*)(void*)> zip_;
};

}  // namespace

void unzip(const std::filesystem::path& file, const std::filesystem::path& folder) {
    ZipReader zip(file);
    std::uint64_t bytes_left = most_unzipped_mib << 20;
    std::int64_t files_left = most_zipped_files;
    zip.for_each_file([&](const std::string& name, std::uint64_t size) {
        const auto path = std::filesystem::path(name).lexically_normal();
        if (path.empty() || path.is_absolute() || *path.begin() == "..")
            zip.fail(say("{0} would land outside it", "{0} 파일이 폴더 밖을 가리킵니다",
                         printable(name)));
        if (size > bytes_left || --files_left < 0)
            zip.fail(say("it holds more than the {0} MiB or {1} files that we unpack",
                         "풀 수 있는 한도({0} MiB, 파일 {1}개)를 넘습니다", most_unzipped_mib,
                         with_commas(most_zipped_files)));
        bytes_left -= size;
    });
    zip.for_each_file([&](const std::string& name, std::uint64_t size) {
        const auto path = (folder / name).lexically_normal();
        std::error_code ignored;  // write_file gives the better message
        std::filesystem::create_directories(path.parent_path(), ignored);
        write_file(path, zip.read_current(name, size));
    });
}

}  // namespace unstuck::problems
