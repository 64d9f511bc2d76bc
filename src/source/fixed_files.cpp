#include "source/fixed_files.hpp"

#include <algorithm>
#include <initializer_list>

#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck {
namespace {

using Fragments = std::initializer_list<std::string_view>;

bool ends_with_any(std::string_view text, Fragments endings) {
    return std::ranges::any_of(endings, [&](auto ending) { return text.ends_with(ending); });
}

std::string last_part_of(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

// A literal with the rest of its line.
struct Mention {
    std::string before;  // without the opening quote
    std::string name;
    std::string after;

    Mention(std::string_view source, Literal literal)
        : name(source, literal.start, literal.length) {
        constexpr std::size_t reach = 100;
        const std::size_t quote = literal.start - 1;
        const std::string_view left =
            source.substr(quote - std::min(quote, reach), std::min(quote, reach));
        const std::string_view right = source.substr(literal.start + literal.length, reach);
        before = trimmed(left.substr(left.find_last_of("\n;") + 1));
        after = replaced(std::string(right.substr(0, right.find_first_of(")\n"))), "'", "\"");
    }

    [[nodiscard]] bool names_file() const {
        constexpr std::size_t longest = 1024;
        if (name.empty() || name.size() > longest || name.find('\n') != name.npos) return false;
        if (name.starts_with("/dev/") || name.starts_with("/proc/")) return false;
        return ends_with_any(name, {".txt", ".TXT", ".in", ".inp", ".out", ".dat", "dev/stdin"}) ||
               ends_with_any(before, {"open(", "open(r", "FileInputStream(", "FileReader(", "File(",
                                      "readFileSync(", "createReadStream(", "Paths.get("}) ||
               (holds_any(before, {"ifstream"}) && before.ends_with('('));
    }

    // As far as its line shows.
    [[nodiscard]] bool is_written() const {
        return holds_any(after, {"\"w", "\"a"}) ||
               holds_any(before, {"ofstream", "Writer", "Output", "PrintStream", "writeFile"});
    }

    [[nodiscard]] bool stays_in_folder() const {
        return !name.starts_with('/') && !holds_any(name, {"..", "\\", "{"});
    }

    // Keeps what joins the name to the script's folder: dir + "/x.txt", or `${dir}/x.txt`.
    [[nodiscard]] std::string renamed(const std::string& link) const {
        const std::size_t folder_end = name.find("}/");
        if (folder_end != name.npos) return name.substr(0, folder_end + 2) + link;
        return before.ends_with('+') ? "/" + link : link;
    }
};

}  // namespace

std::vector<FixedFile> redirect_fixed_files(std::string& source, Syntax syntax) {
    constexpr std::size_t most_names = 32;
    std::vector<Literal> literals = outline_of(source, syntax).literals;
    std::ranges::reverse(literals);  // a replacement then moves no literal that is still to come
    std::vector<FixedFile> files;
    for (const Literal& literal : literals) {
        const Mention mention(source, literal);
        if (!mention.names_file() || files.size() == most_names) continue;
        auto file = std::ranges::find(files, mention.name, &FixedFile::spelling);
        if (file == files.end()) {
            const std::string own_name = last_part_of(mention.name);
            const std::string stand_in =
                formatted("fixed-{}-{}", files.size(), own_name.substr(0, own_name.find('{')));
            file = files.insert(
                files.begin(),
                {mention.name, mention.stays_in_folder() ? mention.name : stand_in, true});
        }
        if (mention.is_written()) file->holds_input = false;
        if (!mention.stays_in_folder())
            source.replace(literal.start, literal.length, mention.renamed(file->path));
    }
    return files;
}

bool may_hold_output(const FixedFile& file) {
    const std::string name = last_part_of(file.path);
    return !file.holds_input && holds_any(name, {"out", "Out", "OUT", "ans"});
}

Remark fixed_file_note(const std::vector<FixedFile>& files) {
    std::vector<std::string> names;
    for (const FixedFile& file : files) {
        if (file.holds_input || may_hold_output(file)) names.push_back(file.spelling);
    }
    return {"fixed-file",
            say("The program uses a fixed file ({0}). It was judged on its logic, but an online "
                "judge would reject it: use standard input and output.",
                "파일({0})로 입출력합니다. 여기서는 풀이만 채점했지만 온라인 저지에서는 "
                "통과하지 못하니 표준 입출력을 쓰세요.",
                printable(joined(names, ", "), 200))};
}

}  // namespace unstuck
