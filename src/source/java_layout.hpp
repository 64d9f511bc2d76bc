#pragma once

#include <string>
#include <string_view>

namespace unstuck {

// The names that javac and java insist on.
struct JavaLayout {
    std::string file_stem = "Main";   // the public class
    std::string main_class = "Main";  // with its package
};

JavaLayout java_layout_of(std::string_view source);

}  // namespace unstuck
