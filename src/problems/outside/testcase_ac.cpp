// testcase.ac's layout: one flat folder, where the start of a file's name gives its role.
#include <cmath>

#include "problems/outside/problem_files.hpp"
#include "problems/outside/yaml_file.hpp"

namespace unstuck::problems {
namespace {

void add_by_name(ProblemFiles& files, const Path& path) {
    const std::string name = path.filename();
    const auto if_there = [&](const std::string& other) {
        return std::filesystem::exists(path.parent_path() / other) ? path.parent_path() / other
                                                                   : Path();
    };
    const std::size_t in = name.find(".in");
    if (holds_any(name, {".out"}) || name.ends_with(".ans") || name.ends_with(".h")) return;
    if (name.starts_with("correct")) {
        files.references.push_back(path);
    } else if (name.starts_with("generator")) {
        files.generators.push_back(path);
    } else if (name.starts_with("singlegen")) {
        files.tests.push_back({path, if_there(name + ".out"), judge::Origin::generator, true});
    } else if (name == "validator.cpp") {
        files.validators.push_back(path);
    } else if (name == "checker.cpp") {
        files.checker = path;
    } else if (name.starts_with("interactor")) {
        files.refusal = {"it is interactive", "인터랙티브 문제입니다"};
    } else if (name.starts_with("testcase") || in != name.npos) {
        const Path answer =
            in == name.npos ? Path() : if_there(std::string(name).replace(in, 3, ".out"));
        files.tests.push_back(
            {path, answer,
             name.starts_with("sample") ? judge::Origin::sample : judge::Origin::test});
    }
}

}  // namespace

ProblemFiles read_testcase_ac_folder(const Path& folder) {
    ProblemFiles files;
    for (const Path& path : entries_of(folder)) add_by_name(files, path);
    read_yaml(folder / "metadata.yaml", [&](const YAML::Node& metadata) {
        files.info.title = verbatim(printable(metadata["title"].as<std::string>("")));
        files.link = printable(metadata["externalLink"].as<std::string>(""));
        files.is_output_only = metadata["outputOnly"].as<bool>(false);
        const YAML::Node time_ms = metadata["timeLimitMs"];
        files.has_time_limit = time_ms && time_ms.as<double>() != 0;  // 0 stands for unknown
        if (files.has_time_limit) files.info.time_limit_seconds = limit_in(time_ms) / 1000;
        if (metadata["memoryLimitMb"])
            files.info.memory_limit_mib = std::llround(limit_in(metadata["memoryLimitMb"]));
        // The other overrides name a standard, and each standard is tried anyway.
        for (const auto& code : metadata["codes"]) {
            if (code.second.as<std::string>() == "pypy3")
                files.runtimes[folder / code.first.as<std::string>()] = "pypy";
        }
        if (metadata["isSpecialJudge"].as<bool>(false) && files.checker.empty()) {
            files.refusal = {
                "several outputs may be right, and it has no checker.cpp to tell which",
                "정답이 여러 개일 수 있는데 이를 가려 줄 checker.cpp가 없습니다"};
        }
    });
    return files;
}

}  // namespace unstuck::problems
