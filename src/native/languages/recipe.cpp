#include "native/languages/recipe.hpp"

#include "kit/assets.hpp"

namespace unstuck::native {

Words operator+(Words left, const Words& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

Words Recipe::use(const Tool& tool) {
    const std::filesystem::path path = find_tool(tool);
    for (const auto& part : installation_of(path)) readable.push_back(part);
    return {path};
}

std::string Recipe::add_asset(const std::string& name) {
    files[name] = asset("src/native/assets/" + name);
    return name;
}

Recipe scripted_recipe(std::map<std::string, std::string> files) {
    Recipe recipe;
    if (files.contains("build")) recipe.builds = {{{"./build"}}};
    recipe.run = {"./run"};
    recipe.files = std::move(files);
    return recipe;
}

}  // namespace unstuck::native
