// The languages, built and run as the online judge does, with its allowances.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/source.hpp"
#include "kit/allowance.hpp"

namespace unstuck::native {

using Words = std::vector<std::string>;

struct Submission {
    std::string code;
    std::string extension;
    std::int64_t memory_mib;
};

// Paths are relative to the scratch folder.
struct Recipe {
    std::string file_name;
    std::string code;
    std::vector<Words> builds{};  // tried in turn until one succeeds
    Words run{};
    std::vector<Words> checked_builds{};  // with sanitizers
    Words checked_run{};
    std::vector<std::filesystem::path> readable{};  // what a sandbox must show
    std::string rejected_class{};  // Java's entry point, when it is not a plain Main
};

struct Runtime {
    std::string_view name;
    std::vector<std::string_view> extensions;
    judge::Syntax syntax;
    Allowance seconds;
    Allowance memory_mib;
    // Throws Failure when a tool is missing.
    Recipe (*recipe)(const Submission& submission);
};

// The first that takes the file's extension; null when none does.
const Runtime* runtime_for(const std::filesystem::path& source);
// Throws Failure, with the choices.
const Runtime& find_runtime(std::string_view name);
bool takes(const Runtime& runtime, const std::filesystem::path& source);

}  // namespace unstuck::native
