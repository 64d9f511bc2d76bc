#include "native/languages/recipe.hpp"
#include "source/mentions.hpp"

namespace unstuck::native {

Recipe node_recipe(const Submission& submission) {
    // Not .js, whose meaning depends on any package.json in the folders above.
    const Source source = source_from("", Syntax::javascript, submission.code);
    const bool is_module = submission.extension == ".mjs" || uses_module_syntax(source);
    Recipe recipe{is_module ? "Main.mjs" : "Main.cjs", submission.code};
    if (submission.purpose == Purpose::checked) return recipe;
    const Words node =
        recipe.use({"node", "nodejs", {"-p", "process.execPath"}}) + Words{"--stack-size=65536"};
    if (submission.purpose == Purpose::profiled) {
        recipe.run =
            node + Words{"--require", "./" + recipe.add_asset("sampler.cjs"), recipe.file_name};
        return recipe;
    }
    if (submission.purpose == Purpose::judge)
        recipe.builds = {{node + Words{"--check", recipe.file_name}}};
    recipe.run = node + Words{recipe.file_name};
    // A batch has no event loop.
    if (!is_module && !mentions_any(source, {"async", "Promise", "import"}))
        recipe.batch_run = node + Words{recipe.add_asset("batch.cjs")};
    return recipe;
}

}  // namespace unstuck::native
