#include "native/many_copies.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace unstuck::native {
namespace {

using Copies = std::vector<std::optional<Executable>>;

// The copy in a namespace of its own, with a main() that may still end without a return.
std::string in_namespace(std::string code, std::size_t index) {
    const std::string outline = judge::outline_of(code, judge::Syntax::cpp).code;
    std::size_t at = std::min(outline.rfind("main("), outline.rfind("main ("));
    at = outline.find('{', at);
    for (int depth = 0; at < outline.size(); ++at) {
        depth += outline[at] == '{' ? 1 : outline[at] == '}' ? -1 : 0;
        if (depth > 0) continue;
        code.insert(at, "return 0;");
        break;
    }
    std::string undefines;
    for (std::string_view line : lines_of(outline)) {
        if (line = trimmed(line); !line.starts_with("#define")) continue;
        line = trimmed(line.substr(std::string_view("#define").size()));
        undefines += formatted("#undef {}\n", line.substr(0, line.find_first_of(" \t(")));
    }
    return formatted("namespace copy{0} {{\n#line 1 \"copy{0}\"\n{1}\n#line 1 \"Main.cc\"\n}}\n{2}",
                     index, code, undefines);
}

// One program that runs the copy whose number is its argument. The headers come first, so that
// their guards keep them out of the namespaces.
std::string amalgamation(std::span<const Recipe> recipes, const std::vector<std::size_t>& chosen) {
    std::string code;
    for (const std::string_view line : lines_of(recipes[0].files.at("Main.cc"))) {
        if (trimmed(line).starts_with("#include")) code += formatted("{}\n", line);
    }
    std::string dispatch;
    for (const std::size_t index : chosen) {
        code += in_namespace(recipes[index].files.at("Main.cc"), index);
        dispatch +=
            formatted("case {0}: return ((int (*)(int, char**))copy{0}::main)(1, words);\n", index);
    }
    return code +
           "int main(int, char** words) {\nint copy = 0;\n"
           "for (char* digit = words[1]; *digit; ++digit) copy = 10 * copy + *digit - '0';\n"
           "switch (copy) {\n" +
           dispatch + "} }\n";
}

// Nothing when the errors are no single copy's, as for a program that cannot live in a namespace.
std::optional<Copies> build_cpp_together(std::span<const Recipe> recipes,
                                         const Workspace& workspace, const RunnerPool::Slot& slot) {
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < recipes.size(); ++index) chosen.push_back(index);
    for (std::size_t before = 0; !chosen.empty() && chosen.size() != before;) {
        before = chosen.size();
        Recipe recipe = recipes[0];
        recipe.files["Main.cc"] = amalgamation(recipes, chosen);
        Executable together = workspace.lay_out(std::move(recipe));
        const std::optional<std::string> complaints = Workspace::build(together, slot);
        if (!complaints) {
            together.recipe.files.clear();
            Copies copies(recipes.size());
            for (const std::size_t index : chosen)
                copies[index].emplace(together).recipe.run.push_back(std::to_string(index));
            return copies;
        }
        for (const std::string_view line : lines_of(*complaints)) {
            if (!holds_any(line, {"error", "required from"})) continue;
            std::erase_if(chosen, [&](std::size_t index) {
                return line.starts_with(formatted("copy{}:", index));
            });
        }
    }
    return std::nullopt;
}

Copies build_java_together(std::span<const Recipe> recipes, const Executable& original,
                           const Workspace& workspace, const RunnerPool::Slot& slot) {
    Copies copies;
    Words words{original.recipe.run[0], "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                "-XX:-UsePerfData",     "UnstuckDriver",           "compile"};
    for (const Recipe& recipe : recipes) {
        const std::filesystem::path& folder =
            copies.emplace_back(workspace.lay_out(recipe))->folder->path();
        for (const auto& entry : std::filesystem::directory_iterator(original.folder->path())) {
            const std::string name = entry.path().filename();
            if (name.starts_with("UnstuckDriver") && name.ends_with(".class"))
                std::filesystem::create_hard_link(entry, folder / name);
        }
        words.push_back(folder / recipe.file_name);
    }
    const Run run = Workspace::run_tool(original, words, slot);
    const std::vector<std::string_view> statuses = lines_of(run.output);
    for (std::size_t index = 0; index < copies.size(); ++index) {
        if (index >= statuses.size() || statuses[index] != "0") copies[index].reset();
    }
    return copies;
}

}  // namespace

Copies build_copies(std::span<const Recipe> recipes, judge::Syntax syntax,
                    const Executable& original, const Workspace& workspace,
                    const RunnerPool::Slot& slot) {
    if (syntax == judge::Syntax::java)
        return build_java_together(recipes, original, workspace, slot);
    if (syntax == judge::Syntax::cpp && recipes.size() > 1) {
        if (auto copies = build_cpp_together(recipes, workspace, slot)) return std::move(*copies);
    }
    Copies copies;
    for (const Recipe& recipe : recipes) {
        if (Workspace::build(*copies.emplace_back(workspace.lay_out(recipe)), slot))
            copies.back().reset();
    }
    return copies;
}

}  // namespace unstuck::native
