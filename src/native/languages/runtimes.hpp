// The languages, built and run as the online judge does, with its allowances.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "judge/limits.hpp"
#include "native/languages/recipe.hpp"
#include "source/source.hpp"

namespace unstuck::native {

struct Runtime {
    std::string_view name;
    std::vector<std::string_view> extensions;
    Syntax syntax;
    judge::Allowances allowances;
    // Throws Failure when a tool is missing.
    Recipe (*recipe)(const Submission& submission);
    // A program that does nothing: when even this fails, the tools are broken.
    const char* empty_program = "";
};

// The first that takes the file's extension; null when none does.
const Runtime* runtime_for(const std::filesystem::path& source);
// Throws Failure, with the choices.
const Runtime& find_runtime(std::string_view name);
bool takes(const Runtime& runtime, const std::filesystem::path& source);

}  // namespace unstuck::native
