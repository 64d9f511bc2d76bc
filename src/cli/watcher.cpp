#include "cli/watcher.hpp"

#include <chrono>
#include <thread>

#include "base/failure.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {

Watcher::Watcher(std::string path) : path_(std::move(path)), saved_(read_file(path_)) {}

// In the middle of a save the file may be missing or empty.
std::string Watcher::contents() const {
    try {
        const std::string bytes = read_file(path_);
        return bytes.empty() ? saved_ : bytes;
    } catch (const Failure&) {
        return saved_;
    }
}

bool Watcher::has_changed() const { return contents() != saved_; }

bool Watcher::wait_for_save() {
    for (std::string before = saved_; !interrupted();
         std::this_thread::sleep_for(std::chrono::milliseconds(25))) {
        const std::string now = contents();
        if (now != saved_ && now == before) {  // the same twice, so no longer half written
            saved_ = now;
            return true;
        }
        before = now;
    }
    return false;
}

}  // namespace unstuck::cli
