#include "native/languages/fixed_files.hpp"

#include <algorithm>
#include <filesystem>
#include <initializer_list>

#include "base/format.hpp"

namespace unstuck::native {
namespace {

using Fragments = std::initializer_list<std::string_view>;

bool ends_with_any(std::string_view text, Fragments endings) {
    return std::ranges::any_of(endings, [&](auto ending) { return text.ends_with(ending); });
}

// A literal with the rest of its line.
struct Mention {
    std::string before;  // without the opening quote
    std::string name;
    std::string after;

    Mention(std::string_view source, judge::Literal literal)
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

std::vector<FixedFile> redirect_fixed_files(std::string& source, judge::Syntax syntax) {
    constexpr std::size_t most_names = 32;
    std::vector<judge::Literal> literals = judge::outline_of(source, syntax).literals;
    std::ranges::reverse(literals);  // a replacement then moves no literal that is still to come
    std::vector<FixedFile> files;
    for (const judge::Literal& literal : literals) {
        const Mention mention(source, literal);
        if (!mention.names_file() || files.size() == most_names) continue;
        auto file = std::ranges::find(files, mention.name, &FixedFile::spelling);
        if (file == files.end()) {
            const std::string own_name =
                std::filesystem::path(replaced(mention.name, "\\", "/")).filename();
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
    const std::string name = std::filesystem::path(file.path).filename();
    return !file.holds_input && holds_any(name, {"out", "Out", "OUT", "ans"});
}

}  // namespace unstuck::native
