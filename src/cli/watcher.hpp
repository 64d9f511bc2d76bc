#pragma once

#include <string>

namespace unstuck::cli {

// Notices each save of a file. It reads the path again and again, which works for editors that save
// by renaming, and on the shared folders of WSL and Docker, where no event ever comes.
class Watcher {
public:
    // Throws Failure when the file cannot be read.
    explicit Watcher(std::string path);

    // Whether it holds something other than at the last save.
    [[nodiscard]] bool has_changed() const;
    // False after Ctrl-C.
    bool wait_for_save();

private:
    [[nodiscard]] std::string contents() const;

    std::string path_;
    std::string saved_;
};

}  // namespace unstuck::cli
