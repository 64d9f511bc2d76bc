#include "native/languages/runtimes.hpp"

#include <algorithm>
#include <cctype>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck::native {
namespace {

const std::vector<Runtime>& all_runtimes() {
    using enum Syntax;
    using judge::allowances_of;
    static const std::vector<Runtime> runtimes{
        {"c", {".c"}, c, allowances_of(c), c_recipe, "#include <stdio.h>\nint main() {}"},
        {"c++",
         {".cpp", ".cc", ".cxx", ".c++"},
         cpp,
         allowances_of(cpp),
         cpp_recipe,
         "#include <cstdio>\nint main() {}"},
        {"python", {".py"}, python, allowances_of(python), python_recipe},
        {"pypy", {".py"}, python, {script_seconds, {2, 128}, 96}, pypy_recipe},
        {"java",
         {".java"},
         java,
         allowances_of(java),
         java_recipe,
         "class Main { public static void main(String[] words) {} }"},
        {"node", {".js", ".cjs", ".mjs"}, javascript, allowances_of(javascript), node_recipe},
        {"kotlin", {".kt"}, other, allowances_of(java), kotlin_recipe, "fun main() {}"},
        {"rust", {".rs"}, other, {native_seconds, {1, 16}, 4}, rust_recipe, "fn main() {}"},
        {"go", {".go"}, other, {{1, 2}, {1, 512}, 16}, go_recipe, "package main\nfunc main() {}"},
    };
    return runtimes;
}

}  // namespace

bool takes(const Runtime& runtime, const std::filesystem::path& source) {
    std::string extension = source.extension();
    for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
    return std::ranges::count(runtime.extensions, extension) > 0;
}

const Runtime* runtime_for(const std::filesystem::path& source) {
    for (const Runtime& runtime : all_runtimes()) {
        if (takes(runtime, source)) return &runtime;
    }
    return nullptr;
}

const Runtime& find_runtime(std::string_view name) {
    std::vector<std::string> names;
    for (const Runtime& runtime : all_runtimes()) {
        if (runtime.name == name) return runtime;
        names.emplace_back(runtime.name);
    }
    throw Failure(say("unknown runtime \"{0}\"; choose from {1}",
                      "알 수 없는 런타임입니다: \"{0}\". 다음 중에서 고르세요: {1}",
                      printable(name, 40), joined(names, ", ")));
}

}  // namespace unstuck::native
