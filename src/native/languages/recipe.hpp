// How to build and run one source. Each language has a file that writes these.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "native/tools.hpp"
#include "source/remark.hpp"

namespace unstuck::native {

using Words = std::vector<std::string>;

Words operator+(Words left, const Words& right);

enum class Purpose {
    judge,      // as an online judge would
    quick,      // the same answers, from a quicker build
    checked,    // see judge::Variant
    profiled,   // likewise
    reference,  // a problem's own solution
    helper,     // its other programs, which are seldom busy and so get a quicker build
};

struct Submission {
    std::string code;
    std::string extension;
    std::int64_t memory_mib;
    Purpose purpose = Purpose::judge;
    std::map<std::string, std::string> companions{};  // the files that will lie beside it
};

struct Build {
    Words words;
    std::optional<Remark> note{};       // what to tell the author when it takes this one
    bool is_for_unknown_names = false;  // tried only when the first build did not know a name
};

// What a C++ source starts with, and so may be compiled once for many builds.
struct Preamble {
    std::string text{};
    std::string version{};  // of the headers, where they are not the compiler's
    Words compiler{};       // with the flags of the first build
    bool is_common = false;
};

// Paths are relative to the folder of the build.
struct Recipe {
    std::string file_name;
    std::map<std::string, std::string> files{};  // the source among them
    std::vector<Build> builds{};                 // tried in turn until one succeeds
    Words run{};                                 // empty when the language cannot serve the purpose
    Words batch_run{};                           // speaks the protocol of batch.hpp; may be empty
    bool batch_forks = false;  // so each run in a batch is a process, and needs no trial
    Preamble preamble{};
    Words environment{};
    bool inherits_environment = false;
    std::vector<std::filesystem::path> readable{};  // what a sandbox must show
    std::vector<Remark> notes{};

    Recipe() = default;
    Recipe(const std::string& name, std::string code)
        : file_name(name), files{{name, std::move(code)}} {}

    // Finds the tool, and lets a sandbox show it. Throws Failure when it is missing.
    Words use(const Tool& tool);
    // Adds a file of src/native/assets, and returns its name.
    std::string add_asset(const std::string& name);
};

Recipe c_recipe(const Submission& submission);
Recipe cpp_recipe(const Submission& submission);
Recipe python_recipe(const Submission& submission);
Recipe pypy_recipe(const Submission& submission);
Recipe java_recipe(const Submission& submission);
Recipe kotlin_recipe(const Submission& submission);
Recipe node_recipe(const Submission& submission);
Recipe rust_recipe(const Submission& submission);
Recipe go_recipe(const Submission& submission);
// A folder with a `run` script, or a `build` script that makes one.
Recipe scripted_recipe(std::map<std::string, std::string> files);

}  // namespace unstuck::native
