#include "export/model_solution.hpp"

#include <algorithm>
#include <array>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck::exporting {
namespace {

struct SolutionFile {
    std::string_view extension;
    std::string_view name;
};

constexpr auto solution_files = std::to_array<SolutionFile>({{"", "main.cpp"},
                                                             {".txt", "main.cpp"},
                                                             {".cpp", "main.cpp"},
                                                             {".cc", "main.cpp"},
                                                             {".cxx", "main.cpp"},
                                                             {".c++", "main.cpp"},
                                                             {".py", "main.py"},
                                                             {".java", "Main.java"},
                                                             {".js", "main.js"},
                                                             {".cjs", "main.js"}});

// A solution has each comment twice, on lines of its own. Those that are all ASCII are English.
std::string with_comments_in(Language language, std::string_view source) {
    std::string kept;
    for (const std::string_view line : lines_of(source)) {
        const bool is_comment = trimmed(line).starts_with("// ") || trimmed(line).starts_with("# ");
        if (is_comment && is_ascii(line) != (language == Language::english)) continue;
        kept.append(line).append("\n");
    }
    return kept;
}

}  // namespace

std::string model_solution(const Puzzle& puzzle, std::string_view extension, Language comments) {
    const auto file = std::ranges::find(solution_files, extension, &SolutionFile::extension);
    if (file == solution_files.end()) {
        throw Failure(say(
            "no solution is written in \"{0}\"; end the name in .cpp, .py, .java or .js",
            "확장자가 \"{0}\"인 모범 답안은 없습니다. .cpp, .py, .java, .js로 끝나는 이름을 주세요",
            printable(extension, 40)));
    }
    return with_comments_in(comments, puzzle.file(formatted("solutions/{}", file->name)));
}

std::vector<std::string> every_model_solution(const Puzzle& puzzle) {
    std::vector<std::string> sources;
    for (const Asset& file : puzzle.files_in("solutions/")) {
        sources.push_back(with_comments_in(Language::english, file.bytes));
        sources.push_back(with_comments_in(Language::korean, file.bytes));
    }
    return sources;
}

}  // namespace unstuck::exporting
