#include "problems/disk/test_files.hpp"

#include <cctype>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "system/files.hpp"

namespace unstuck::problems {
namespace {

enum class Side { neither, input, answer };

Side side_of(const std::string& word) {
    const std::string spaced = " " + word + " ";
    if (holds_any(" in inp input inputs ", {spaced})) return Side::input;
    return holds_any(" out output outputs ans answer answers expected ", {spaced}) ? Side::answer
                                                                                   : Side::neither;
}

// What the two files of a test have in common, and which of them this is. The last such word tells.
std::pair<std::string, Side> key_of(const Path& relative) {
    std::string name = relative;
    for (char& letter : name) letter = std::tolower(static_cast<unsigned char>(letter));
    if (name.ends_with(".txt")) name.resize(name.size() - 4);
    std::pair<std::string, Side> key{"", Side::neither};
    constexpr const char* letters = "abcdefghijklmnopqrstuvwxyz";
    for (std::size_t at = 0, end = 0; at < name.size(); at = end) {
        end = std::max(at + 1, std::min(name.find_first_not_of(letters, at), name.size()));
        const std::string word = name.substr(at, end - at);
        key.first += side_of(word) == Side::neither ? word : "*";
        if (side_of(word) != Side::neither) key.second = side_of(word);
    }
    return key;
}

bool may_be_test(const Path& file) {
    const std::string extension = extension_of(file);
    std::error_code ignored;
    return (extension.size() < 2 || extension == ".txt" ||
            side_of(extension.substr(1)) != Side::neither ||
            std::isdigit(static_cast<unsigned char>(extension[1])) != 0) &&
           std::filesystem::is_regular_file(file, ignored);
}

}  // namespace

std::vector<TestFiles> paired(const std::vector<Path>& files, const Path& root) {
    std::vector<std::pair<std::string, Path>> inputs;
    std::map<std::string, Path> answers;
    for (const Path& file : files) {
        const auto [key, side] = key_of(file.lexically_relative(root));
        if (side == Side::neither || !may_be_test(file)) continue;
        if (side == Side::input) inputs.emplace_back(key, file);
        if (side == Side::answer) answers.emplace(key, file);  // so .ans wins over .out
    }
    std::vector<TestFiles> tests;
    for (const auto& [key, input] : inputs) {
        if (answers.contains(key) || key.ends_with(".*")) tests.push_back({input, answers[key]});
    }
    return tests;
}

StoredTest read_test(const TestFiles& files, const Path& root) {
    StoredTest test{printable(files.input.lexically_relative(root).string()), text_of(files.input)};
    if (!files.answer.empty()) test.answer = text_of(files.answer);
    if (holds_any(key_of(test.name).first, {"sample", "example"}))
        test.origin = judge::Origin::sample;
    return test;
}

std::vector<StoredTest> tests_below(const Path& folder) {
    std::vector<StoredTest> tests;
    for (const TestFiles& files : paired(entries_of(folder, true), folder))
        tests.push_back(read_test(files, folder));
    return tests;
}

}  // namespace unstuck::problems
