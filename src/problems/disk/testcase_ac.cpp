// testcase.ac's layout: one flat folder, where the start of a file's name gives its role.
#include <cmath>

#include "problems/disk/test_files.hpp"
#include "problems/disk/yaml_file.hpp"

namespace unstuck::problems {
namespace {

void add_by_name(Bundle& bundle, const Path& path) {
    const std::string name = path.filename();
    if (holds_any(name, {".out"}) || name.ends_with(".ans") || name.ends_with(".h") ||
        !std::filesystem::is_regular_file(path))
        return;
    if (name.starts_with("correct")) {
        bundle.references.push_back(code_from(path));
    } else if (name.starts_with("generator")) {
        bundle.generators.push_back(code_from(path));
    } else if (name.starts_with("singlegen")) {
        StoredTest& test = bundle.tests.emplace_back(
            StoredTest{printable(name), {}, {}, judge::Origin::generator, code_from(path)});
        test.printer->name = test.name;
        if (const Path answer = path.string() + ".out"; exists(answer))
            test.answer = text_of(answer);
    } else if (name == "validator.cpp") {
        bundle.validators.push_back(code_from(path));
    } else if (name == "checker.cpp") {
        bundle.checker = code_from(path);
    } else if (name.starts_with("interactor")) {
        bundle.refusal = {"it is interactive", "인터랙티브 문제입니다"};
    } else if (name.starts_with("testcase") && !holds_any(name, {".in"})) {
        bundle.tests.push_back(read_test({path}, path.parent_path()));
        bundle.tests.back().origin = judge::Origin::test;
    }
}

}  // namespace

Bundle load_testcase_ac_folder(const Path& folder) {
    Bundle bundle{.tests = tests_below(folder)};
    for (const Path& path : entries_of(folder)) add_by_name(bundle, path);
    read_yaml(folder / "metadata.yaml", [&](const YAML::Node& metadata) {
        bundle.info.title = verbatim(printable(metadata["title"].as<std::string>("")));
        bundle.link = printable(metadata["externalLink"].as<std::string>(""));
        bundle.is_output_only = metadata["outputOnly"].as<bool>(false);
        bundle.needs_checker = metadata["isSpecialJudge"].as<bool>(false);
        const YAML::Node time_ms = metadata["timeLimitMs"];
        if (time_ms && time_ms.as<double>() != 0)  // 0 stands for unknown
            bundle.info.time_limit_seconds = limit_in(time_ms) / 1000;
        if (metadata["memoryLimitMb"])
            bundle.info.memory_limit_mib = std::llround(limit_in(metadata["memoryLimitMb"]));
        // The other overrides name a standard, and each standard is tried anyway.
        const YAML::Node runtimes = metadata["codes"];
        for (Code& code : bundle.references) {
            if (runtimes &&
                runtimes[Path(code.name).filename().string()].as<std::string>("") == "pypy3")
                code.runtime = "pypy";
        }
    });
    return bundle;
}

}  // namespace unstuck::problems
