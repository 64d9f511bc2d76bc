#include "native/languages/recipe.hpp"

#include "base/format.hpp"

namespace unstuck::native {
namespace {

struct Standard {
    Words flags;
    std::optional<Remark> note{};
};

Standard other_cpp_standard(int year) {
    return {{formatted("-std=gnu++{}", year)},
            {{"language-standard",
              say("It compiles as C++{0}, but not as C++17. Choose C++{0} when you hand it in.",
                  "C++17로는 컴파일되지 않고 C++{0} 표준으로는 됩니다. 제출할 때 언어를 C++{0}에 "
                  "맞추세요.",
                  year)}}};
}

bool is_problems_own(const Submission& submission) {
    return submission.purpose == Purpose::reference || submission.purpose == Purpose::helper;
}

Recipe gcc_recipe(Recipe recipe, const std::string& compiler, Purpose purpose,
                  const std::vector<Standard>& standards) {
    Words words = recipe.use({compiler, compiler}) +
                  Words{recipe.file_name, "-o", "Main", "-w", "-I.", "-DONLINE_JUDGE", "-DBOJ"};
    if (purpose == Purpose::judge) words = words + Words{"-O2", "-static"};
    if (purpose == Purpose::reference) words = words + Words{"-O2"};
    if (purpose == Purpose::checked) {
        words = words +
                Words{"-g1", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS", "-no-pie"};
        recipe.environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                              "UBSAN_OPTIONS=print_stacktrace=1"};
    }
    if (purpose == Purpose::profiled)
        words = words + Words{"-O1", "-g1", "-no-pie", recipe.add_asset("sampler.cpp")};
    for (const Standard& standard : standards) {
        recipe.builds.push_back({words + standard.flags + Words{"-lm"}, standard.note});
    }
    recipe.run = {"./Main"};
    return recipe;
}

}  // namespace

// GCC 14 made errors of what an online judge's older GCC only warns about.
Recipe c_recipe(const Submission& submission) {
    const char* standard = is_problems_own(submission) ? "-std=gnu11" : "-std=gnu99";
    return gcc_recipe({"Main.c", submission.code}, "gcc", submission.purpose,
                      {{{standard, "-fpermissive"}}});
}

Recipe cpp_recipe(const Submission& submission) {
    std::vector<Standard> standards{
        {{"-std=gnu++17"}}, {{"-std=gnu++20"}}, other_cpp_standard(14), other_cpp_standard(23)};
    if (is_problems_own(submission)) standards = {standards[0], standards[3], standards[2]};
    return gcc_recipe({"Main.cc", submission.code}, "g++", submission.purpose, standards);
}

}  // namespace unstuck::native
