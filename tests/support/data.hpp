#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace unstuck::test {

// A path from the repository's root.
std::filesystem::path source_path(const std::string& relative);
std::filesystem::path binary_path();

std::string file_text(const std::filesystem::path& path);

struct StoredCase {
    std::string name;
    std::string input;
    int answer;
};

// The .in and .ans pairs in a folder of tests/data, such as "known/eggs", by name. Never empty.
std::vector<StoredCase> stored_cases(const std::string& folder);

}  // namespace unstuck::test
