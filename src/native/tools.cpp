#include "native/tools.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <mutex>

#include <ctime>
#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/cache.hpp"
#include "native/runner.hpp"
#include "system/descriptor.hpp"

namespace unstuck::native {
namespace {

namespace fs = std::filesystem;

std::string variable_or(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : otherwise;
}

std::string search_path() { return variable_or("PATH", "/usr/local/bin:/usr/bin:/bin"); }

std::vector<fs::path> executables_named(const std::string& name) {
    const std::string folders = name.find('/') == std::string::npos ? search_path() : ".";
    const std::string one_a_line = replaced(folders, ":", "\n");
    std::vector<fs::path> found;
    for (const std::string_view folder : lines_of(one_a_line)) {
        std::error_code ignored;
        const fs::path path = fs::absolute(fs::path(folder) / name, ignored).lexically_normal();
        if (fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0) {
            found.push_back(path);
        }
    }
    return found;
}

// Wrappers are slow to start, and need the user's home folder and environment.
bool is_wrapper(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 2> start{};
    if (read(file.get(), start.data(), 2) == 2 && start == std::array{'#', '!'}) return true;
    // A link to a program of another name, such as ccache or snap, acts by the name it is run by.
    return path.parent_path().filename() == "shims" ||
           !holds_any(fs::canonical(path).filename().string(), {path.filename().string()});
}

fs::path reported_path(const fs::path& wrapper, std::vector<std::string> words) {
    words.insert(words.begin(), wrapper);
    std::vector<std::string> settings = inherited_environment();
    std::erase_if(settings, [](const std::string& variable) {
        return !holds_any(variable.substr(0, variable.find('=')),
                          {"PATH", "VERSION", "ENV", "HOME", "TOOLCHAIN"});
    });
    // Asking takes longer than judging a save. The answer may hang on files that we do not know of,
    // so it is kept for ten minutes at most.
    const std::string key =
        joined(words, " ") + fs::current_path().string() + joined(settings, " ");
    const std::string period = formatted("{}:", std::time(nullptr) / 600);
    if (const auto kept = load_cached(key);
        kept && kept->starts_with(period) && fs::exists(kept->substr(period.size())))
        return kept->substr(period.size());
    const ProcessLimits limits{{.cpu_ms = 10'000, .memory_bytes = 1024 * mebibyte}};
    const Run run = Runner({fs::current_path()}).run({words, inherited_environment(), limits});
    std::string path(run.succeeded() ? trimmed(run.output) : "");
    save_cached(key, period + path);
    return path;
}

fs::path locate(const Tool& tool) {
    const std::vector<fs::path> found = executables_named(tool.name);
    if (found.empty() && tool.package.empty()) {
        throw Failure(say("{0}: no such program", "{0}: 실행할 프로그램을 찾을 수 없습니다",
                          printable(tool.name)));
    }
    if (found.empty()) {
        throw Failure(say("{0} is not installed; on Debian or Ubuntu it is in the package {1}",
                          "{0} 명령이 없습니다. Debian이나 Ubuntu에서는 {1} 패키지를 설치하세요",
                          tool.name, tool.package));
    }
    if (tool.package.empty()) return found[0];
    // A sandbox shows an installation, but not a link to it from a folder such as ~/.local/bin.
    const fs::path target = fs::canonical(found[0]);
    if (!is_wrapper(found[0]))
        return found[0].string().starts_with("/usr/") ||
                       fs::exists(found[0].parent_path() / "../pyvenv.cfg")
                   ? found[0]
                   : target;
    if (!tool.ask_path.empty()) {
        fs::path real = reported_path(found[0], tool.ask_path);
        if (real.is_absolute()) return real += tool.path_suffix;
    }
    const auto real = std::ranges::find_if_not(found, is_wrapper);
    return real != found.end() ? *real : found[0];
}

}  // namespace

fs::path find_tool(const Tool& tool) {
    static std::mutex mutex;
    static std::map<std::string, fs::path> known;  // asking a wrapper takes a tenth of a second
    const std::scoped_lock lock(mutex);
    if (!known.contains(tool.name)) known[tool.name] = locate(tool);
    return known[tool.name];
}

std::vector<fs::path> installation_of(const fs::path& executable) {
    const fs::path home = variable_or("HOME", "/");
    std::vector<fs::path> parts;
    for (const fs::path& path : {executable, fs::canonical(executable)}) {
        if (path.string().starts_with("/usr/") || path.string().starts_with("/bin/")) continue;
        const fs::path prefix = path.parent_path().parent_path();
        const bool too_wide =
            home.string().starts_with(prefix.string()) || prefix == home / ".local";
        parts.push_back(path.parent_path().filename() == "bin" && !too_wide ? prefix : path);
    }
    return parts;
}

std::vector<std::string> inherited_environment() {
    std::vector<std::string> variables;
    for (char** entry = environ; *entry != nullptr; ++entry) variables.emplace_back(*entry);
    return variables;
}

std::vector<std::string> clean_environment(const fs::path& folder) {
    return {"PATH=" + search_path(), "HOME=" + folder.string(), "TMPDIR=" + folder.string(),
            "LC_ALL=C.UTF-8", "PYTHONHASHSEED=0"};
}

}  // namespace unstuck::native
