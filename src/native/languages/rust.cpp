#include "native/languages/recipe.hpp"

namespace unstuck::native {

Recipe rust_recipe(const Submission& submission) {
    Recipe recipe{"Main.rs", submission.code};
    if (submission.purpose == Purpose::checked || submission.purpose == Purpose::profiled)
        return recipe;
    const Words rustc = recipe.use({"rustc", "rustc", {"--print", "sysroot"}, "/bin/rustc"});
    for (const char* edition : {"2021", "2024"}) {
        recipe.builds.push_back({rustc + Words{"--edition", edition, "-O", "-Awarnings", "-o",
                                               "Main", recipe.file_name}});
    }
    recipe.run = {"./Main"};
    return recipe;
}

}  // namespace unstuck::native
