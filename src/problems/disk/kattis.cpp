// The problem package format of Kattis and DOMjudge, in its legacy and its newer spelling.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "judge/packing.hpp"
#include "native/languages/command_line.hpp"
#include "native/languages/runtimes.hpp"
#include "problems/disk/test_files.hpp"
#include "problems/disk/yaml_file.hpp"

namespace unstuck::problems {
namespace {

// A program is a source file, or a folder: with scripts, a Python package, or sources and headers.
std::optional<Code> program_at(const Path& path) {
    const auto is_source = [](const Path& file) { return native::runtime_for(file) != nullptr; };
    if (!is_directory(path)) return is_source(path) ? std::optional(code_from(path)) : std::nullopt;
    std::vector<Path> parts = entries_of(path, true);
    std::erase_if(parts, [](const Path& part) { return !is_regular_file(part); });
    Code code{printable(path.string())};
    auto main = parts.end();
    if (is_regular_file(path / "run") || is_regular_file(path / "build")) {
        code.runtime = scripted_runtime;
    } else {
        main = std::ranges::find(parts, path / "__main__.py");
        if (main == parts.end()) main = std::ranges::find_if(parts, is_source);
        if (main == parts.end()) return std::nullopt;
        code = code_from(*main);
    }
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        if (part != main) code.companions.emplace(part->lexically_relative(path), read_file(*part));
    }
    return code;
}

std::vector<Code> programs_in(const Path& folder) {
    std::vector<Code> programs;
    for (const Path& entry : entries_of(folder)) {
        if (auto code = program_at(entry)) programs.push_back(std::move(*code));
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

// A list of words; in the legacy format a string of them, or a map with a name and flags.
Arguments arguments_in(const YAML::Node& node) {
    if (node.IsMap()) return node["flags"] ? arguments_in(node["flags"]) : Arguments{};
    const Arguments words = texts_in(node);
    return node.IsScalar() && !trimmed(words[0]).empty() ? native::split_command(words[0])
           : node.IsScalar()                             ? Arguments{}
                                                         : words;
}

// What a file sets replaces what the groups above it have set.
void read_settings(const Path& file, Group& group, Bundle& bundle) {
    read_yaml(file, [&](const YAML::Node& settings) {
        for (const char* key : {"output_validator_flags", "output_validator_args"}) {
            if (settings[key]) group.checker_arguments = arguments_in(settings[key]);
        }
        for (const char* key : {"input_validator_flags", "input_validator_args"}) {
            const YAML::Node node = settings[key];
            if (!node) continue;
            group.validator_arguments.clear();
            if (!node.IsMap() || node["flags"]) {
                group.validator_arguments[node.IsMap() ? node["name"].as<std::string>("") : ""] =
                    arguments_in(node);
            } else {
                for (const auto& item : node)
                    group.validator_arguments[item.first.as<std::string>()] =
                        arguments_in(item.second);
            }
        }
        if (!texts_in(settings["args"]).empty())
            bundle.refusal = {"its tests give the program arguments",
                              "테스트가 프로그램에 인자를 넘깁니다"};
    });
}

judge::Comparison comparison_by(const std::vector<std::string>& flags) {
    judge::Comparison comparison{.minds_case = false, .spacing = judge::Spacing::ignored};
    for (std::size_t index = 0; index < flags.size(); ++index) {
        const std::string& flag = flags[index];
        const double number =
            index + 1 < flags.size() ? std::strtod(flags[index + 1].c_str(), nullptr) : 0;
        comparison.minds_case |= flag == "case_sensitive";
        if (flag == "space_change_sensitive") comparison.spacing = judge::Spacing::exact;
        if (flag == "float_tolerance" || flag == "float_absolute_tolerance")
            comparison.absolute_tolerance = number;
        if (flag == "float_tolerance" || flag == "float_relative_tolerance")
            comparison.relative_tolerance = number;
    }
    return comparison;
}

// `flags` are the legacy problem.yaml's, which come before each group's own.
void read_tests(Bundle& bundle, const Path& folder, const Arguments& flags) {
    const Path data = folder / "data";
    std::map<std::string, int> known_groups;
    for (const char* kind : {"secret", "sample"}) {
        for (const Path& input : entries_of(data / kind, true)) {
            if (input.extension() == ".files")
                bundle.refusal = {"its tests give the program files",
                                  "테스트가 프로그램에 파일을 넘깁니다"};
            if (input.extension() != ".in") continue;
            Group group;
            Path above = folder;
            for (const Path& part : input.parent_path().lexically_relative(folder)) {
                above /= part;
                for (const char* name : {"testdata.yaml", "test_group.yaml"})
                    read_settings(above / name, group, bundle);
            }
            read_settings(Path(input).replace_extension(".yaml"), group, bundle);
            group.checker_arguments.insert(group.checker_arguments.begin(), flags.begin(),
                                           flags.end());
            group.comparison = comparison_by(group.checker_arguments);
            const auto [known, is_new] =
                known_groups.emplace(packed_bytes(group), bundle.groups.size());
            if (is_new) bundle.groups.push_back(group);

            const Path answer = Path(input).replace_extension(".ans");
            StoredTest& test = bundle.tests.emplace_back(
                read_test({input, exists(answer) ? answer : Path()}, data));
            test.origin =
                test.name.starts_with("sample") ? judge::Origin::sample : judge::Origin::test;
            test.group = known->second;
        }
    }
    bundle.info.comparison =
        bundle.groups.empty() ? comparison_by(flags) : bundle.groups[0].comparison;
}

void read_limits(Bundle& bundle, const YAML::Node& settings) {
    const bool is_legacy =
        settings["problem_format_version"].as<std::string>("legacy").starts_with("legacy");
    DerivedLimit& rule = bundle.derived_limit.emplace(DerivedLimit{is_legacy ? 5.0 : 2.0});
    const YAML::Node limits = settings["limits"];
    if (!limits || !limits.IsMap()) return;
    if (limits["memory"]) bundle.info.memory_limit_mib = std::llround(limit_in(limits["memory"]));
    if (limits["time_multiplier"]) rule.factor = limit_in(limits["time_multiplier"]);
    if (const YAML::Node factors = limits["time_multipliers"];
        factors && factors["ac_to_time_limit"])
        rule.factor = limit_in(factors["ac_to_time_limit"]);
    if (limits["time_resolution"]) rule.step_seconds = limit_in(limits["time_resolution"]);
    if (!limits["time_limit"]) return;
    bundle.info.time_limit_seconds = limit_in(limits["time_limit"]);
    bundle.derived_limit.reset();
}

// DOMjudge keeps it in a file of its own.
void read_time_limit(Bundle& bundle, const Path& folder) {
    for (const auto& [name, key] :
         {std::pair{".timelimit", ""}, {"domjudge-problem.ini", "timelimit"}}) {
        if (!bundle.derived_limit || !exists(folder / name)) continue;
        const std::string text = read_file(folder / name);
        const std::size_t digit = text.find_first_of("0123456789", text.find(key));
        const double seconds = digit == text.npos ? 0 : std::strtod(text.c_str() + digit, nullptr);
        if (seconds <= 0 || seconds > 1e6) continue;
        bundle.info.time_limit_seconds = seconds;
        bundle.derived_limit.reset();
    }
}

}  // namespace

Bundle load_kattis_package(const Path& folder) {
    Bundle bundle{.derived_limit = DerivedLimit{}, .convention = Convention::kattis};
    bundle.info.memory_limit_mib = 2048;
    bundle.info.has_allowances = false;
    bundle.references = programs_in(folder / "submissions/accepted");
    std::ranges::stable_partition(bundle.references, [](const Code& code) {
        return extension_of(code.name).starts_with(".c");
    });
    for (const char* name : {"input_validators", "input_format_validators"})
        std::ranges::move(programs_in(folder / name), std::back_inserter(bundle.validators));

    bundle.needs_checker = exists(folder / "output_validator");
    Arguments flags;
    read_yaml(folder / "problem.yaml", [&](const YAML::Node& settings) {
        const std::vector<std::string> names = texts_in(settings["name"]);
        if (!names.empty()) bundle.info.title = verbatim(printable(names[0]));
        const std::string kind =
            joined(texts_in(settings["type"]), " ") + joined(texts_in(settings["validation"]), " ");
        bundle.needs_checker |= holds_any(kind, {"custom"});
        if (holds_any(kind, {"interactive", "multi-pass", "submit-answer"}))
            bundle.refusal = {"it is interactive, or not judged by one run on one input",
                              "인터랙티브 문제이거나, 입력 하나에 한 번 실행하는 방식이 아닙니다"};
        if (settings["validator_flags"]) flags = arguments_in(settings["validator_flags"]);
        read_limits(bundle, settings);
    });
    read_time_limit(bundle, folder);
    if (bundle.references.empty()) bundle.derived_limit.reset();
    read_tests(bundle, folder, flags);

    // output_validator/ is the program's own folder, though some packages put that inside it.
    for (const char* name : {"output_validators", "output_validator"}) {
        const std::vector<Path> entries = entries_of(folder / name);
        if (!bundle.needs_checker || entries.empty()) continue;
        const bool is_inside = std::string_view(name).ends_with('s') || entries.size() == 1;
        bundle.checker = is_inside ? program_at(entries[0]) : std::nullopt;
        if (!bundle.checker) bundle.checker = program_at(folder / name);
    }
    return bundle;
}

}  // namespace unstuck::problems
