#include "native/helpers.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "native/build_cache.hpp"
#include "native/languages/runtimes.hpp"

namespace unstuck::native {
namespace {

constexpr std::int64_t helper_memory_mib = 4096;

std::vector<std::filesystem::path> tools_of(std::span<Helper* const> helpers) {
    std::vector<std::filesystem::path> readable;
    for (const Helper* helper : helpers)
        readable.insert(readable.end(), helper->recipe.readable.begin(),
                        helper->recipe.readable.end());
    return readable;
}

std::string first_complaint(std::string_view complaints) {
    for (const std::string_view line : lines_of(complaints)) {
        if (holds_any(line, {"rror"})) return printable(trimmed(line), 200);
    }
    return printable(trimmed(complaints), 200);
}

}  // namespace

Helper helper_from(const std::filesystem::path& source, Purpose purpose,
                   std::string_view runtime_name) {
    Helper helper{printable(source.string())};
    try {
        const Runtime* runtime =
            runtime_name.empty() ? runtime_for(source) : &find_runtime(runtime_name);
        std::string bytes = read_file(source);
        if (runtime == nullptr)
            throw Failure(say("{0}: we do not run this language", "{0}: 실행할 수 없는 언어입니다",
                              helper.name));
        helper.recipe = runtime->recipe({source_from("", runtime->syntax, std::move(bytes)).text,
                                         source.extension(), helper_memory_mib / 2, purpose});
        const std::string code = helper.recipe.files[helper.recipe.file_name];
        for (const auto& entry :
             std::filesystem::directory_iterator(std::filesystem::absolute(source).parent_path())) {
            const std::string name = entry.path().filename();
            if ((name.ends_with(".h") || name.ends_with(".hpp")) && holds_any(code, {name}))
                helper.recipe.files[name] = read_file(entry);
        }
    } catch (const Failure& failure) {
        helper.trouble = failure.message();
    }
    return helper;
}

HelperRunner::HelperRunner(std::span<Helper* const> helpers, bool sandboxed, int threads)
    : workspace_(sandboxed, tools_of(helpers), threads) {}

void HelperRunner::build(std::vector<Helper*> helpers) const {
    std::erase_if(helpers,
                  [](const Helper* helper) { return helper->trouble || helper->executable; });
    const auto build_one = [&](std::size_t index, const RunnerPool::Slot& slot) {
        Helper& helper = *helpers[index];
        Executable executable = workspace_.lay_out(helper.recipe);
        if (const auto complaints = build_cached(executable, slot)) {
            helper.trouble = say("{0} does not compile: {1}", "{0}: 컴파일되지 않습니다: {1}",
                                 helper.name, first_complaint(*complaints));
        } else {
            helper.executable = std::move(executable);
        }
        return Run{};
    };
    if (!helpers.empty())
        workspace_.pool().run_in_order(helpers.size(), build_one,
                                       [](auto, const Run&) { return true; });
}

bool HelperRunner::builds(Helper& helper) const {
    build({&helper});
    return !helper.trouble;
}

std::vector<Run> HelperRunner::run(std::span<const Call> calls) const {
    for (const Call& call : calls) {
        if (!builds(*call.helper)) throw Failure(*call.helper->trouble);
    }
    const auto run_one = [&](std::size_t index, const RunnerPool::Slot& slot) {
        const Call& call = calls[index];
        const Executable& executable = *call.helper->executable;
        const auto folder = workspace_.run_folder(executable);
        for (const auto& [name, bytes] : call.files) write_file(folder->path() / name, bytes);
        const ProcessLimits limits{{call.cpu_ms, helper_memory_mib * mebibyte, 1024 * mebibyte}};
        return Workspace::run(executable, executable.recipe.run + call.arguments, folder->path(),
                              limits, call.input, slot);
    };
    std::vector<Run> runs;
    workspace_.pool().run_in_order(calls.size(), run_one, [&](std::size_t, Run run) {
        runs.push_back(std::move(run));
        return true;
    });
    return runs;
}

}  // namespace unstuck::native
