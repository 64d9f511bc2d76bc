#include "native/languages/recipe.hpp"

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "source/java_layout.hpp"
#include "source/mentions.hpp"

namespace unstuck::native {
namespace {

// The heap follows the limit, or garbage alone would pass a lowered one. One array lies in one
// generation, so the old one alone may take the whole allowance.
Words java_command(Recipe& recipe, std::int64_t memory_mib) {
    const std::int64_t old_mib = std::max<std::int64_t>(memory_mib, 16);
    const std::int64_t young_mib = std::min<std::int64_t>(old_mib / 4, 256);
    return recipe.use({"java", "default-jdk-headless"}) +
           Words{formatted("-Xms{}m", young_mib + std::min<std::int64_t>(old_mib / 4, 512)),
                 formatted("-Xmx{}m", young_mib + old_mib),
                 formatted("-Xmn{}m", young_mib),
                 "-Xss512m",
                 "-Dfile.encoding=UTF-8",
                 "-XX:+UseSerialGC",
                 "-XX:-UsePerfData",
                 "-DONLINE_JUDGE=1",
                 "-DBOJ=1"};
}

// A fresh class loader resets a program's own state, but not the JVM's, nor what outlives main().
bool reaches_past_main(const std::string& code) {
    return mentions_any(
        source_from("", Syntax::java, code),
        {"Thread", "Runtime", "Timer", "Executors", "ExecutorService", "ForkJoinPool",
         "CompletableFuture", "FileDescriptor", "FileInputStream", "FileOutputStream", "FileWriter",
         "File", "Files", "setProperty", "setDefault", "forName", "intern"});
}

Remark class_name_note(const std::string& name) {
    return {"java-class-name", say("The class is {0}. Online judges want it named Main, or "
                                   "Solution, with no package line.",
                                   "클래스 이름이 {0}입니다. 온라인 저지는 대개 package 줄이 없고 "
                                   "이름이 Main이나 Solution인 클래스만 받습니다.",
                                   printable(name, 200))};
}

}  // namespace

Recipe java_recipe(const Submission& submission) {
    const JavaLayout layout = java_layout_of(submission.code);
    Recipe recipe{layout.file_stem + ".java", submission.code};
    if (submission.purpose == Purpose::checked) return recipe;
    const Words compile = recipe.use({"javac", "default-jdk-headless"}) +
                          Words{"-J-XX:TieredStopAtLevel=1",
                                "-J-XX:+UseSerialGC",
                                "-J-XX:-UsePerfData",
                                "-encoding",
                                "UTF-8",
                                "-nowarn",
                                "-proc:none",
                                "-d",
                                ".",
                                recipe.file_name,
                                recipe.add_asset("UnstuckDriver.java")};
    const Remark too_new{
        "language-standard",
        {"It needs a newer Java than 11, which some judges still run.",
         "Java 11에서는 컴파일되지 않습니다. 아직 Java 11을 쓰는 채점기도 있습니다."}};
    recipe.builds = {{compile}};
    if (submission.purpose == Purpose::judge)
        recipe.builds = {{compile + Words{"--release", "11"}}, {compile, too_new}};

    const Words java = java_command(recipe, submission.memory_mib);
    if (submission.purpose == Purpose::profiled) {
        recipe.run = java + Words{"UnstuckDriver", "profile", layout.main_class};
        return recipe;
    }
    recipe.run = java + Words{layout.main_class};
    if (!reaches_past_main(submission.code))
        recipe.batch_run =
            java + Words{"-XX:TieredStopAtLevel=1", "UnstuckDriver", "batch", layout.main_class};
    // SWEA wants Solution.
    if (layout.main_class != "Main" && layout.main_class != "Solution")
        recipe.notes = {class_name_note(layout.main_class)};
    return recipe;
}

Recipe kotlin_recipe(const Submission& submission) {
    Recipe recipe{"Main.kt", submission.code};
    if (submission.purpose == Purpose::checked || submission.purpose == Purpose::profiled)
        return recipe;
    recipe.builds = {
        {recipe.use({"kotlinc", "kotlin"}) +
         Words{"-J-Xmx1920m", "-nowarn", "-include-runtime", "-d", "Main.jar", recipe.file_name}}};
    recipe.run = java_command(recipe, submission.memory_mib) + Words{"-jar", "Main.jar"};
    return recipe;
}

}  // namespace unstuck::native
