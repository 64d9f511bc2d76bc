#include "source/java_layout.hpp"

#include <cctype>
#include <vector>

#include "base/format.hpp"
#include "source/source.hpp"

namespace unstuck {
namespace {

bool is_name_byte(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte >= 0x80 || byte == '_' || byte == '$' || byte == '.';
}

// Dotted names and single marks.
std::vector<std::string> java_words(std::string_view code) {
    std::vector<std::string> words;
    bool in_name = false;
    for (const char byte : code) {
        if (in_name && is_name_byte(byte)) {
            words.back() += byte;
        } else if (std::isspace(static_cast<unsigned char>(byte)) == 0) {
            words.emplace_back(1, byte);
        }
        in_name = is_name_byte(byte);
    }
    return words;
}

}  // namespace

JavaLayout java_layout_of(std::string_view source) {
    const std::vector<std::string> words = java_words(outline_of(source, Syntax::java).code);
    JavaLayout layout;
    std::string package;
    std::string main_class;
    std::string declared;             // the class whose brace comes next
    std::vector<std::string> scopes;  // the class of each open brace, or an empty name
    bool is_public = false;
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        const std::string& word = words[at];
        const std::string& next = words[at + 1];
        const bool declares =
            word == "class" || word == "interface" || word == "enum" || word == "record";
        if (word == "package") {
            package = next + ".";
        } else if (word == "public") {
            is_public = true;
        } else if (declares && is_name_byte(next[0])) {
            declared = next;
            if (is_public && scopes.empty()) layout.file_stem = next;
        } else if (word == "{") {
            scopes.push_back(declared);
            declared.clear();
        } else if (word == "}" && !scopes.empty()) {
            scopes.pop_back();
            is_public = false;
        } else if (word == "void" && next == "main" && !scopes.empty()) {
            const std::string name = joined(scopes, "$");
            if (main_class.empty() || name == layout.file_stem) main_class = name;
        }
    }
    layout.main_class = package + (main_class.empty() ? layout.file_stem : main_class);
    return layout;
}

}  // namespace unstuck
