#include "native/languages/runtimes.hpp"

#include <algorithm>
#include <cctype>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/languages/java_layout.hpp"
#include "native/tools.hpp"

namespace unstuck::native {
namespace {

Words operator+(Words left, const Words& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

Words use_tool(Recipe& recipe, const Tool& tool) {
    const std::filesystem::path path = find_tool(tool);
    for (const auto& part : installation_of(path)) recipe.readable.push_back(part);
    return {path};
}

Recipe native_recipe(Recipe recipe, const std::string& compiler, const Words& standards) {
    const Words common = use_tool(recipe, {compiler, compiler}) +
                         Words{recipe.file_name, "-w", "-lm", "-DONLINE_JUDGE", "-DBOJ"};
    for (const std::string& standard : standards) {
        recipe.builds.push_back(common + Words{standard, "-o", "Main", "-O2", "-static"});
        recipe.checked_builds.push_back(common + Words{standard, "-o", "Checked", "-g1",
                                                       "-fsanitize=address,undefined",
                                                       "-D_GLIBCXX_ASSERTIONS"});
    }
    recipe.run = {"./Main"};
    recipe.checked_run = {"./Checked"};
    return recipe;
}

Recipe c_recipe(const Submission& submission) {
    return native_recipe({"Main.c", submission.code}, "gcc", {"-std=gnu99"});
}

Recipe cpp_recipe(const Submission& submission) {
    return native_recipe({"Main.cc", submission.code}, "g++", {"-std=gnu++17", "-std=gnu++20"});
}

// The copy is UTF-8, whatever a comment in its first two lines declares.
std::string without_coding_line(std::string code) {
    std::size_t start = 0;
    for (int line = 0; line < 2 && start < code.size(); ++line) {
        const std::size_t end = std::min(code.find('\n', start), code.size());
        if (code[start] == '#') code.replace(start + 1, end - start - 1, end - start - 1, ' ');
        start = end + 1;
    }
    return code;
}

Recipe python_recipe(const Submission& submission, const std::string& interpreter) {
    Recipe recipe{"Main.py", without_coding_line(submission.code)};
    const Tool tool{interpreter, interpreter, {"-c", "import sys; print(sys.executable)"}};
    const Words python = use_tool(recipe, tool) + Words{"-B", "-W", "ignore"};
    recipe.builds = {python + Words{"-m", "py_compile", recipe.file_name}};
    recipe.run = python + Words{recipe.file_name};
    return recipe;
}

Recipe java_recipe(const Submission& submission) {
    const JavaLayout layout = java_layout_of(submission.code);
    Recipe recipe{layout.file_stem + ".java", submission.code};
    const Words compile =
        use_tool(recipe, {"javac", "default-jdk-headless"}) + Words{"-J-XX:TieredStopAtLevel=1",
                                                                    "-J-XX:+UseSerialGC",
                                                                    "-J-XX:-UsePerfData",
                                                                    "-encoding",
                                                                    "UTF-8",
                                                                    "-nowarn",
                                                                    "-proc:none",
                                                                    "-d",
                                                                    ".",
                                                                    recipe.file_name};
    recipe.builds = {compile};
    // The heap follows the limit, or garbage alone would pass a lowered one.
    const std::int64_t heap_mib = std::max<std::int64_t>(submission.memory_mib, 16);
    recipe.run = use_tool(recipe, {"java", "default-jdk-headless"}) +
                 Words{formatted("-Xms{}m", std::min<std::int64_t>(heap_mib, 1024)),
                       formatted("-Xmx{}m", heap_mib),
                       "-Xss512m",
                       "-Dfile.encoding=UTF-8",
                       "-XX:+UseSerialGC",
                       "-XX:-UsePerfData",
                       "-DONLINE_JUDGE=1",
                       "-DBOJ=1",
                       layout.main_class};
    if (layout.main_class != "Main") recipe.rejected_class = layout.main_class;
    return recipe;
}

Recipe node_recipe(const Submission& submission) {
    // Not .js, whose meaning depends on any package.json in the folders above.
    const bool is_module = submission.extension == ".mjs" ||
                           ("\n" + submission.code).find("\nimport ") != std::string::npos;
    Recipe recipe{is_module ? "Main.mjs" : "Main.cjs", submission.code};
    const Words node = use_tool(recipe, {"node", "nodejs", {"-p", "process.execPath"}});
    recipe.builds = {node + Words{"--check", recipe.file_name}};
    recipe.run = node + Words{"--stack-size=65536", recipe.file_name};
    return recipe;
}

const std::vector<Runtime>& all_runtimes() {
    using enum judge::Syntax;
    static const std::vector<Runtime> runtimes{
        {"c", {".c"}, c, native_seconds, {}, c_recipe},
        {"c++", {".cpp", ".cc", ".cxx", ".c++"}, cpp, native_seconds, {}, cpp_recipe},
        {"python",
         {".py"},
         python,
         script_seconds,
         {2, 32},
         [](const Submission& submission) { return python_recipe(submission, "python3"); }},
        {"pypy",
         {".py"},
         python,
         script_seconds,
         {2, 128},
         [](const Submission& submission) { return python_recipe(submission, "pypy3"); }},
        {"java", {".java"}, java, jvm_seconds, {2, 16}, java_recipe},
        {"node", {".js", ".cjs", ".mjs"}, javascript, script_seconds, {2, 0}, node_recipe},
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
