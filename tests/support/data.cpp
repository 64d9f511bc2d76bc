#include "support/data.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace unstuck::test {

std::filesystem::path source_path(const std::string& relative) {
    return std::filesystem::path(UNSTUCK_SOURCE_DIR) / relative;
}

std::filesystem::path binary_path() { return UNSTUCK_BINARY; }

std::string file_text(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::vector<StoredCase> stored_cases(const std::string& folder) {
    std::vector<StoredCase> cases;
    for (const auto& entry :
         std::filesystem::directory_iterator(source_path("tests/data/" + folder))) {
        std::filesystem::path path = entry.path();
        if (path.extension() != ".in") continue;
        const std::string input = file_text(path);
        cases.push_back({path.stem(), input, std::stoi(file_text(path.replace_extension(".ans")))});
    }
    if (cases.empty()) throw std::runtime_error("no cases in " + folder);
    std::ranges::sort(cases, {}, &StoredCase::name);
    return cases;
}

}  // namespace unstuck::test
