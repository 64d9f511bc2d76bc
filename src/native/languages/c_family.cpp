#include "native/languages/recipe.hpp"

#include <algorithm>
#include <cstdlib>
#include "base/format.hpp"
#include "source/mentions.hpp"

namespace unstuck::native {
namespace {

struct Standard {
    Words flags;
    std::optional<Remark> note{};
    Words link_flags{};
};

Standard other_cpp_standard(int year) {
    return {{formatted("-std=gnu++{}", year)},
            {{"language-standard",
              say("It compiles as C++{0}, but not as C++17, which most judges take by default.",
                  "C++{0} 표준으로는 컴파일되지만 대부분의 채점기가 기본으로 쓰는 C++17로는 되지 "
                  "않습니다.",
                  year)}}};
}

bool is_problems_own(const Submission& submission) {
    return submission.purpose == Purpose::reference || submission.purpose == Purpose::helper;
}

// As in the user's own builds.
void pass_include_paths(Recipe& recipe) {
    for (const char* name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
        const char* value = std::getenv(name);
        const std::string one_a_line = replaced(value != nullptr ? value : "", ":", "\n");
        std::vector<std::string> folders;
        for (const std::string_view folder : lines_of(one_a_line)) {
            if (!folder.empty())
                folders.push_back(recipe.readable.emplace_back(std::filesystem::absolute(folder)));
        }
        if (!folders.empty())
            recipe.environment.push_back(formatted("{}={}", name, joined(folders, ":")));
    }
}

// For a learner, only the standard headers that the source itself starts with: any other could
// clash with its names, and a library of the user's may change.
void choose_preamble(Recipe& recipe, const Submission& submission) {
    Preamble& preamble = recipe.preamble;
    if (is_problems_own(submission)) {
        // One header serves every problem. After a clash, the next build goes without it.
        preamble.is_common =
            holds_any(submission.code, {"stdc++.h", "<iostream>", "<vector>", "<algorithm>"});
        if (preamble.is_common) preamble.text = "#include <bits/stdc++.h>\n";
        return;
    }
    for (const std::string& header :
         leading_includes(source_from("", Syntax::cpp, submission.code))) {
        const bool is_everything = header == "bits/stdc++.h";
        const auto has_it = [&](const auto& folder) {
            return std::filesystem::exists(folder / header);
        };
        if ((!is_everything && holds_any(header, {"/", "testlib"})) ||
            submission.companions.contains(header) || std::ranges::any_of(recipe.readable, has_it))
            break;

        preamble.text += formatted("#include <{}>\n", header);
        if (is_everything) break;
    }
}

Recipe gcc_recipe(Recipe recipe, const std::string& name, const Submission& submission,
                  const std::vector<Standard>& standards) {
    const Purpose purpose = submission.purpose;
    Words compiler = recipe.use({name, name}) + Words{"-w", "-I.", "-DONLINE_JUDGE", "-DBOJ"};
    Words files{recipe.file_name, "-o", "Main"};
    if (purpose == Purpose::judge || purpose == Purpose::reference) compiler.emplace_back("-O2");
    if (purpose == Purpose::judge) files.emplace_back("-static");
    if (purpose == Purpose::checked) {
        compiler = compiler + Words{"-g1", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"};
        files.emplace_back("-no-pie");
        recipe.environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                              "UBSAN_OPTIONS=print_stacktrace=1"};
    }
    if (purpose == Purpose::profiled) {
        compiler = compiler + Words{"-O1", "-g1"};
        files = files + Words{"-no-pie", recipe.add_asset("sampler.cpp")};
    }
    for (const auto& [companion, text] : submission.companions) {
        if (companion.ends_with(submission.extension) && is_problems_own(submission))
            files.push_back(companion);
    }
    pass_include_paths(recipe);
    for (const Standard& standard : standards)
        recipe.builds.push_back(
            {compiler + standard.flags + files + standard.link_flags + Words{"-lm"},
             standard.note});
    recipe.preamble.compiler = compiler + standards[0].flags;
    recipe.run = {"./Main"};
    return recipe;
}

}  // namespace

// GCC 14 made errors of what an online judge's older GCC only warns about.
Recipe c_recipe(const Submission& submission) {
    const char* standard = is_problems_own(submission) ? "-std=gnu11" : "-std=gnu99";
    return gcc_recipe({"Main.c", submission.code}, "gcc", submission,
                      {{{standard, "-fpermissive"}}});
}

Recipe cpp_recipe(const Submission& submission) {
    std::vector<Standard> standards{
        {{"-std=gnu++17"}}, {{"-std=gnu++20"}}, other_cpp_standard(14), other_cpp_standard(23)};
    // The gold linker takes a third of the time, but not every system has it. Loading the shared
    // C++ library would be most of a short run.
    if (is_problems_own(submission))
        standards = {{{"-std=gnu++17"},
                      {},
                      {"-fuse-ld=gold", "-static-libstdc++", "-static-libgcc", "-no-pie", "-s"}},
                     standards[0],
                     standards[3],
                     standards[2]};
    Recipe recipe = gcc_recipe({"Main.cc", submission.code}, "g++", submission, standards);
    choose_preamble(recipe, submission);
    // Which headers include which differs between versions of the library.
    if (!holds_any(submission.code, {"bits/stdc++.h"}) && !is_problems_own(submission) &&
        submission.purpose != Purpose::quick) {
        const Remark note{"missing-include",
                          {"It compiles here only with more #include lines, though another "
                           "compiler may take it as it is.",
                           "#include를 더 넣어야 컴파일됩니다. 다른 컴파일러에서는 그대로 컴파일될 "
                           "수도 있습니다."}};
        recipe.builds.insert(
            recipe.builds.begin() + 2,
            {recipe.builds[0].words + Words{"-include", "bits/stdc++.h"}, note, true});
    }
    return recipe;
}

}  // namespace unstuck::native
