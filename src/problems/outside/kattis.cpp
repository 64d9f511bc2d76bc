// The problem package format of Kattis and DOMjudge, in its legacy and its newer spelling.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "native/languages/command_line.hpp"
#include "native/languages/runtimes.hpp"
#include "problems/outside/problem_files.hpp"
#include "problems/outside/yaml_file.hpp"

namespace unstuck::problems {
namespace {

// Each entry is a program: a source file, or a folder that holds one.
std::vector<Path> programs_in(const Path& folder) {
    std::vector<Path> programs;
    for (const Path& entry : entries_of(folder)) {
        const std::vector<Path> parts =
            std::filesystem::is_directory(entry) ? entries_of(entry) : std::vector{entry};
        const auto source = std::ranges::find_if(
            parts, [](const Path& part) { return native::runtime_for(part) != nullptr; });
        if (source != parts.end()) programs.push_back(*source);
    }
    return programs;
}

// A scalar, or the items of a list or a map.
std::vector<std::string> texts_in(const YAML::Node& node) {
    if (!node.IsDefined() || node.IsNull()) return {};
    if (node.IsScalar()) return {node.as<std::string>()};
    std::vector<std::string> texts;
    for (const auto& item : node)
        texts.push_back(node.IsMap() ? item.second.as<std::string>() : item.as<std::string>());
    return texts;
}

void add_flags(ProblemFiles& files, const YAML::Node& settings) {
    for (const char* key : {"validator_flags", "output_validator_flags", "output_validator_args"}) {
        const std::string flags = joined(texts_in(settings[key]), " ");
        if (!trimmed(flags).empty())
            files.checker_flags =
                native::operator+(files.checker_flags, native::split_command(flags));
    }
}

judge::Comparison comparison_by(const std::vector<std::string>& flags) {
    judge::Comparison comparison{.minds_case = false};
    for (std::size_t index = 0; index < flags.size(); ++index) {
        const std::string& flag = flags[index];
        const double number =
            index + 1 < flags.size() ? std::strtod(flags[index + 1].c_str(), nullptr) : 0;
        comparison.minds_case |= flag == "case_sensitive";
        comparison.minds_spaces |= flag == "space_change_sensitive";
        if (flag == "float_tolerance" || flag == "float_absolute_tolerance")
            comparison.absolute_tolerance = number;
        if (flag == "float_tolerance" || flag == "float_relative_tolerance")
            comparison.relative_tolerance = number;
    }
    return comparison;
}

// DOMjudge keeps it in a file of its own.
void read_time_limit(ProblemFiles& files, const Path& folder) {
    for (const auto& [name, key] :
         {std::pair{".timelimit", ""}, {"domjudge-problem.ini", "timelimit"}}) {
        if (files.has_time_limit || !std::filesystem::exists(folder / name)) continue;
        const std::string text = read_file(folder / name);
        const std::size_t digit = text.find_first_of("0123456789", text.find(key));
        const double seconds = digit == text.npos ? 0 : std::strtod(text.c_str() + digit, nullptr);
        files.has_time_limit = seconds > 0 && seconds <= 1e6;
        if (files.has_time_limit) files.info.time_limit_seconds = seconds;
    }
}

}  // namespace

ProblemFiles read_kattis_package(const Path& folder) {
    ProblemFiles files;
    files.info.memory_limit_mib = 2048;
    files.info.minds_spacing = false;
    for (const char* group : {"data/sample", "data/secret"})
        std::ranges::copy(tests_in(folder / group, true), std::back_inserter(files.tests));
    files.references = programs_in(folder / "submissions/accepted");
    std::ranges::stable_partition(files.references, [](const Path& path) {
        return native::runtime_for(path)->name.starts_with('c');
    });
    for (const char* name : {"input_validators", "input_format_validators"})
        std::ranges::copy(programs_in(folder / name), std::back_inserter(files.validators));

    bool is_custom = std::filesystem::exists(folder / "output_validator");
    read_yaml(folder / "problem.yaml", [&](const YAML::Node& settings) {
        const std::vector<std::string> names = texts_in(settings["name"]);
        if (!names.empty()) files.info.title = verbatim(printable(names[0]));
        const std::string kind =
            joined(texts_in(settings["type"]), " ") + joined(texts_in(settings["validation"]), " ");
        is_custom |= holds_any(kind, {"custom"});
        if (holds_any(kind, {"interactive", "multi-pass", "submit-answer"}))
            files.refusal = {"it is interactive, or not judged by one run on one input",
                             "인터랙티브 문제이거나, 입력 하나에 한 번 실행하는 방식이 아닙니다"};
        add_flags(files, settings);
        const YAML::Node limits = settings["limits"];
        if (!limits.IsDefined() || !limits.IsMap()) return;
        if (limits["memory"])
            files.info.memory_limit_mib = std::llround(limit_in(limits["memory"]));
        files.has_time_limit = limits["time_limit"].IsDefined();
        if (files.has_time_limit) files.info.time_limit_seconds = limit_in(limits["time_limit"]);
    });
    for (const char* name :
         {"data/testdata.yaml", "data/secret/testdata.yaml", "data/secret/test_group.yaml"}) {
        read_yaml(folder / name, [&](const YAML::Node& settings) { add_flags(files, settings); });
    }
    read_time_limit(files, folder);
    files.info.comparison = comparison_by(files.checker_flags);
    for (const char* name : {"output_validators", "output_validator"}) {
        const std::vector<Path> checkers = programs_in(folder / name);
        if (is_custom && !checkers.empty()) files.checker = checkers[0];
    }
    if (is_custom && files.checker.empty() && !files.refusal) {
        files.refusal = {"it needs an output validator, and has none in a language that we run",
                         "출력 검사기가 필요한데, 실행할 수 있는 언어로 된 것이 없습니다"};
    }
    return files;
}

}  // namespace unstuck::problems
