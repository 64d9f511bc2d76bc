#include "support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "support/data.hpp"

namespace unstuck::test {

Finished run_program(const std::vector<std::string>& words, const Launch& launch) {
    const Scratch streams;
    std::vector<std::string> command{"env", "-C", launch.folder.empty() ? "." : launch.folder,
                                     "LC_ALL=C"};
    command.insert(command.end(), launch.environment.begin(), launch.environment.end());
    command.insert(command.end(), words.begin(), words.end());
    std::vector<char*> pointers;
    pointers.reserve(command.size() + 1);
    for (std::string& word : command) pointers.push_back(word.data());
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, streams.write("in", launch.input).c_str(),
                                     O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, streams.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, streams.write("err", "").c_str(), O_WRONLY, 0);
    pid_t process = 0;
    const int error = posix_spawnp(&process, "env", &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + words[0]);

    if (launch.while_running) launch.while_running(process);
    int status = 0;
    waitpid(process, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            file_text(streams.path("out")), file_text(streams.path("err"))};
}

Finished run_unstuck(std::vector<std::string> arguments, const Launch& launch) {
    arguments.insert(arguments.begin(), binary_path());
    return run_program(arguments, launch);
}

Scratch::Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "scratch-for-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    folder_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
    return path(name);
}

}  // namespace unstuck::test
