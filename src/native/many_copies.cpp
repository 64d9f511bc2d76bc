#include "native/many_copies.hpp"

#include "base/format.hpp"
#include "source/amalgamation.hpp"

namespace unstuck::native {
namespace {

using Copies = std::vector<std::optional<Executable>>;

std::optional<Copies> build_cpp_together(std::span<const Recipe> recipes,
                                         const Workspace& workspace, const RunnerPool::Slot& slot) {
    std::vector<std::string> texts;
    for (const Recipe& recipe : recipes) texts.push_back(recipe.files.at("Main.cc"));
    std::optional<Executable> together;
    const auto chosen = build_amalgamation(texts, [&](const std::string& code) {
        Recipe recipe = recipes[0];
        recipe.files["Main.cc"] = code;
        return Workspace::build(together.emplace(workspace.lay_out(std::move(recipe))), slot);
    });
    if (!chosen) return std::nullopt;
    together->recipe.files.clear();
    Copies copies(recipes.size());
    for (const std::size_t index : *chosen)
        copies[index].emplace(*together).recipe.run.push_back(std::to_string(index));
    return copies;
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

Copies build_copies(std::span<const Recipe> recipes, Syntax syntax, const Executable& original,
                    const Workspace& workspace, const RunnerPool::Slot& slot) {
    if (syntax == Syntax::java) return build_java_together(recipes, original, workspace, slot);
    if (syntax == Syntax::cpp && recipes.size() > 1) {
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
