#include "problems/disk/collection.hpp"

#include <cstdlib>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/languages/command_line.hpp"
#include "system/user_folders.hpp"

namespace unstuck::problems {

Collection::Collection(const std::string& folder) : folder_(folder) {
    const char* variable = std::getenv("UNSTUCK_PROBLEMS");
    if (folder_.empty() && variable != nullptr) folder_ = variable;
    std::error_code ignored;
    if (!folder_.empty() && !std::filesystem::is_directory(folder_, ignored)) {
        throw Failure(say("{0}: there is no such folder of problems",
                          "{0}: 그런 문제 모음 폴더가 없습니다", printable(folder_.string())));
    }
    if (folder_.empty()) folder_ = data_folder() / "problems";
    // The rest of testcase.ac's repository has test data of its own.
    if (std::filesystem::is_directory(folder_ / "testcase/boj", ignored)) folder_ /= "testcase";
}

std::optional<Path> Collection::find(const std::string& id) {
    if (id.empty() || id.starts_with('/') || id.starts_with('.') || holds_any(id, {".."}))
        return std::nullopt;
    for (const Path& guess : {folder_ / id, folder_ / "boj" / id}) {
        if (is_problem_folder(guess)) return guess;
    }
    const auto found = problems().find(id);
    return found == problems().end() ? std::nullopt : std::optional(found->second);
}

const std::map<std::string, Path>& Collection::problems() {
    if (!problems_) {
        problems_.emplace();
        walk(folder_, 0);
    }
    return *problems_;
}

void Collection::walk(const Path& folder, int depth) {
    constexpr int deepest = 8;  // links may form a loop
    std::error_code ignored;
    for (const Path& entry : entries_of(folder)) {
        if (!std::filesystem::is_directory(entry, ignored)) continue;
        if (std::filesystem::exists(entry / "metadata.yaml", ignored) || is_problem_folder(entry)) {
            // Names such as "1" come again and again in a tree of contests.
            const bool is_known_by_name = depth < 3 && !problems_->contains(entry.filename());
            problems_->emplace(
                is_known_by_name ? entry.filename() : entry.lexically_relative(folder_), entry);
        } else if (depth < deepest) {
            walk(entry, depth + 1);
        }
    }
}

std::string Collection::clone_command() {
    return "git clone --depth 1 https://github.com/testcase-ac/testcase-ac " +
           printable(native::shell_quoted(data_folder() / "problems"));
}

}  // namespace unstuck::problems
