#pragma once

#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <functional>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "system/files.hpp"

namespace unstuck::problems {

// Hands `use` the file's root, if the file is there. An error in either names the file and line.
inline void read_yaml(const std::filesystem::path& path,
                      const std::function<void(const YAML::Node&)>& use) {
    if (!std::filesystem::exists(path)) return;
    const std::string bytes = read_file(path);
    try {
        std::string storage;
        const YAML::Node root = YAML::Load(std::string(as_utf8(bytes, storage)));
        if (!root.IsNull()) use(root);
    } catch (const YAML::Exception& error) {
        throw Failure(say("{0}:{1}: cannot read this: {2}", "{0}:{1}: 읽을 수 없습니다: {2}",
                          printable(path.string()), std::max(error.mark.line + 1, 1),
                          printable(error.msg)));
    }
}

// A time or memory limit, which must be a sensible number.
inline double limit_in(const YAML::Node& node) {
    const auto value = node.as<double>();
    const bool is_sensible = value > 0 && value <= 1e6;  // and so is not NaN
    if (!is_sensible)
        throw YAML::Exception(node.Mark(), "a limit must be above 0 and at most 1000000");
    return value;
}

}  // namespace unstuck::problems
