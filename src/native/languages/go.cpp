#include "native/languages/recipe.hpp"

namespace unstuck::native {

Recipe go_recipe(const Submission& submission) {
    Recipe recipe{"Main.go", submission.code};
    if (submission.purpose == Purpose::checked || submission.purpose == Purpose::profiled)
        return recipe;
    // The cache stays out of the build's folder, which every run gets a copy of.
    recipe.builds = {{recipe.use({"sh", "dash"}) +
                      Words{"-c", R"(GOCACHE="$PWD/../go-cache" exec "$@")", "sh"} +
                      recipe.use({"go", "golang-go"}) +
                      Words{"build", "-trimpath", "-o", "Main", recipe.file_name}}};
    recipe.environment = {"CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOPROXY=off"};
    recipe.run = {"./Main"};
    return recipe;
}

}  // namespace unstuck::native
