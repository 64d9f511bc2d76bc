// Runs the real binary, or any other program, as a user would.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace unstuck::test {

struct Finished {
    int status = 0;  // 128 + the signal, when one ended it
    std::string out;
    std::string err;
};

struct Launch {
    std::string input{};
    std::vector<std::string> environment{};  // NAME=VALUE, on top of ours with an English locale
    std::filesystem::path folder{};
    std::function<void(int process_id)> while_running{};
};

// words[0] is looked up on PATH.
Finished run_program(const std::vector<std::string>& words, const Launch& launch = {});
Finished run_unstuck(std::vector<std::string> arguments, const Launch& launch = {});

// A folder that lasts as long as this object.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] std::string path(const std::string& name) const { return folder_ / name; }
    // Makes the folders on the way, and returns the path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path folder_;
};

}  // namespace unstuck::test
