#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace unstuck {

// The bytes of a file or a pipe, held once: a file is mapped, and a pipe is read into a mapping
// that grows without copying.
class InputFile {
public:
    // Shown the first megabyte of a longer stream, so that it can throw before the rest is read.
    using Preview = std::function<void(std::string_view start)>;

    // An empty path or "-" is standard input. Throws Failure.
    InputFile(const std::string& path, std::size_t most_bytes, const Preview& preview = {});

    [[nodiscard]] std::string_view bytes() const { return bytes_; }
    // Safe to print.
    [[nodiscard]] const std::string& name() const { return name_; }

    static bool is_standard_input(const std::string& path) { return path.empty() || path == "-"; }
    static std::string name_of(const std::string& path);

private:
    struct Unmap {
        std::size_t length;
        void operator()(char* start) const;
    };

    bool map_file(int descriptor, std::size_t length);
    void read_stream(int descriptor, std::size_t most_bytes, const Preview& preview);
    void grow();
    [[noreturn]] void fail(int error) const;
    [[noreturn]] void fail_too_large(std::size_t most_bytes) const;

    std::string name_;
    std::unique_ptr<char, Unmap> mapping_{nullptr, Unmap{0}};
    std::string_view bytes_;
};

}  // namespace unstuck
