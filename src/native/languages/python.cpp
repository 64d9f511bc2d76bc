#include "base/format.hpp"
#include "native/languages/recipe.hpp"
#include "source/mentions.hpp"

namespace unstuck::native {
namespace {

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

Recipe interpreter_recipe(const Submission& submission, const std::string& interpreter) {
    Recipe recipe{"Main.py", without_coding_line(submission.code)};
    if (submission.purpose == Purpose::checked) return recipe;
    const Words python =
        recipe.use({interpreter, interpreter, {"-c", "import sys; print(sys.executable)"}}) +
        Words{"-B", "-W", "ignore"};
    if (submission.purpose == Purpose::profiled) {
        recipe.run = python + Words{recipe.add_asset("sampler.py")};
        return recipe;
    }
    if (submission.purpose == Purpose::judge)
        recipe.builds = {{python + Words{"-S", "-m", "py_compile", recipe.file_name}}};
    recipe.run = python + Words{recipe.file_name};
    recipe.batch_forks = true;
    // A forked copy does not end quite as an interpreter does, and shares its temporary files.
    if (!mentions_any(source_from("", Syntax::python, submission.code),
                      {"__del__", "weakref", "_thread", "fork", "multiprocessing", "subprocess",
                       "tempfile"}) &&
        !holds_any(submission.code, {"/tmp", "/dev/shm"}))
        recipe.batch_run = python + Words{recipe.add_asset("batch.py")};
    return recipe;
}

}  // namespace

Recipe python_recipe(const Submission& submission) {
    return interpreter_recipe(submission, "python3");
}

// PyPy's compiled code does not know which line it is on.
Recipe pypy_recipe(const Submission& submission) {
    return interpreter_recipe(submission,
                              submission.purpose == Purpose::profiled ? "python3" : "pypy3");
}

}  // namespace unstuck::native
