#include "problems/disk/placement.hpp"

#include <algorithm>
#include <set>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "native/languages/runtimes.hpp"
#include "problems/disk/path_clues.hpp"
#include "problems/disk/statement_file.hpp"
#include "problems/function/no_statement.hpp"
#include "system/files.hpp"

namespace unstuck::problems {
namespace {

namespace fs = std::filesystem;
using study::folded;
using study::Site;

// Numbers and titles of the three sites overlap, but their programs look different.
std::optional<Site> site_by_text(const Path& path) {
    const native::Runtime* runtime = native::runtime_for(path);
    std::error_code error;
    if (runtime == nullptr || fs::file_size(path, error) > 1 << 20) return std::nullopt;
    try {
        const Source source = source_from("", runtime->syntax, read_file(path));
        if (holds_any(source.text, {"\"#\" +", "\"#\"+", "\"#%d", "\"#{", "'#{", "\"#\" <<",
                                    "'#' + str", "append(\"#\").append(t"}))
            return Site::swea;
        if (functions::is_bare_function(source)) return Site::programmers;
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it is reported when it is judged
    }
    return std::nullopt;
}

std::vector<Path> without_links(std::vector<Path> paths) {
    std::error_code ignored;
    std::erase_if(paths, [&](const Path& path) { return fs::is_symlink(path, ignored); });
    return paths;
}

// As "Main", "week3" or "samples" does not.
bool may_name_a_problem(const std::string& name) {
    return name != "samples" && (!study::is_filing_word(name) || !study::number_in(name).empty() ||
                                 study::site_named_in(name));
}

Path folder_of(const Path& file) { return file.has_parent_path() ? file.parent_path() : Path("."); }

// CPH keeps .cph/.main.py_HASH.prob beside main.py.
Path cph_file_of(const Path& source) {
    const Path folder = folder_of(source) / ".cph";
    std::error_code error;
    if (fs::is_symlink(folder, error)) return {};
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (name.starts_with("." + source.filename().string() + "_") && name.ends_with(".prob") &&
            !entry->is_symlink(error))
            return entry->path();
    }
    return {};
}

bool has_means(const Placement& placement) {
    return !placement.statement.empty() || !placement.cph_file.empty() || !placement.tests.empty();
}

class Placer {
public:
    Placer(std::span<const Path> sources, std::span<const Path> roots, Collection& collection)
        : reader_(collection, sources) {
        for (const Path& root : roots) {
            for (const TestFiles& test : paired(without_links(entries_of(root, true)), root)) {
                // Also under the folder above, for samples/ and the like.
                const Path folder = test.input.parent_path();
                const Path named =
                    may_name_a_problem(folder.filename()) ? folder : folder.parent_path();
                tests_by_name_[folded(named.filename().string())][named].push_back(test);
            }
        }
    }

    Placement place(const Path& source) {
        std::error_code ignored;
        std::optional<Path> statement;
        try {
            statement = statement_beside(source);
        } catch (const Failure& failure) {
            return {.trouble = failure.message()};
        }
        const bool has_statement = statement && !fs::is_symlink(*statement, ignored);
        Placement placement = by_path(source, has_statement);
        if (has_statement) placement.statement = *statement;
        if (!has_statement && placement.trouble) placement.cph_file = cph_file_of(source);
        if (!has_means(placement) && placement.trouble) add_tests(placement, source);
        if (!has_means(placement)) return placement;
        placement.trouble.reset();
        if (placement.problem.empty()) {
            placement.naming_part = placement.cph_file.empty() ? source.parent_path() : source;
            placement.problem = placement.cph_file.empty()
                                    ? fs::weakly_canonical(folder_of(source)).filename()
                                    : source.stem();
        }
        return placement;
    }

private:
    Placement by_path(const Path& source, bool has_statement) {
        Placement placement =
            reader_.read(source, has_statement ? Site::programmers : site_by_text(source));
        // The statement's folder is the problem's, whatever the collection has under that name.
        const bool is_named =
            placement.problem.starts_with("programmers/") &&
            (placement.naming_part != source || !study::number_in(placement.problem).empty());
        if (has_statement && !is_named) return {};
        return placement;
    }

    void add_tests(Placement& placement, const Path& source) {
        const Folder& folder = folder_at(folder_of(source));
        const std::string number = study::number_in(placement.problem);
        for (const TestFiles& test : folder.tests) {
            const bool is_named =
                !number.empty() && holds_any(test.input.filename().string(), {number});
            // An input.txt and an output.txt may be scratch files of some other program.
            const bool is_everybodys =
                folder.problems <= 1 &&
                (folder.programs == 1 || extension_of(test.input) != ".txt" ||
                 placement.problem.starts_with("swea/"));
            if (is_named || is_everybodys) placement.tests.push_back(test);
        }
        // Else a folder of tests elsewhere that has the name of the file, or of its folder.
        for (const Path& part : {source, source.parent_path()}) {
            const std::string name = part == source ? part.stem() : part.filename();
            const auto found = tests_by_name_.find(folded(name));
            if (!placement.tests.empty() || found == tests_by_name_.end() ||
                found->second.size() > 1 || !may_name_a_problem(name))
                continue;
            const auto& [home, tests] = *found->second.begin();
            if (folder_at(home).programs > 0) continue;
            placement.tests = tests;
            if (placement.problem.empty()) placement.problem = name;
            placement.naming_part = part;
        }
    }

    struct Folder {
        std::vector<TestFiles> tests;
        std::size_t programs = 0;
        std::size_t problems = 0;  // that its programs' names give
    };

    const Folder& folder_at(const Path& path) {
        const auto [known, is_new] = folders_.try_emplace(path);
        Folder& folder = known->second;
        if (!is_new) return folder;
        const std::vector<Path> entries = without_links(entries_of(path));
        folder.tests = paired(entries, path);
        std::set<std::string> numbers;
        for (const Path& entry : entries) {
            if (native::runtime_for(entry) == nullptr) continue;
            ++folder.programs;
            numbers.insert(study::number_in(entry.stem().string()));
        }
        folder.problems = numbers.size() - numbers.count("");
        return folder;
    }

    PathReader reader_;
    std::map<std::string, std::map<Path, std::vector<TestFiles>>> tests_by_name_;
    std::map<Path, Folder> folders_;
};

// A title that the collection lacks, or has twice, is settled when just one numbered problem in the
// repository has it.
void share_numbers(std::vector<Placement>& placements) {
    std::map<std::string, std::map<std::string, Placement>> by_title;
    for (const Placement& placement : placements) {
        if (!study::number_in(placement.problem).empty())
            by_title[folded(placement.title)].emplace(placement.problem, placement);
    }
    for (Placement& placement : placements) {
        const auto found = by_title.find(folded(placement.title));
        if (!placement.problem.empty() || study::is_filing_word(placement.title) ||
            found == by_title.end() || found->second.size() > 1)
            continue;
        const Path naming_part = placement.naming_part;
        placement = found->second.begin()->second;
        placement.naming_part = naming_part;
    }
}

}  // namespace

void share_means(std::vector<Placement>& placements) {
    share_numbers(placements);
    std::map<std::string, Placement> donors;
    const auto keys_of = [](const Placement& placement) {
        const std::size_t slash = placement.problem.find('/');
        std::vector<std::string> keys;
        if (slash != std::string::npos && !study::number_in(placement.problem).empty())
            keys.push_back(placement.problem);
        if (slash != std::string::npos && !placement.title.empty())
            keys.push_back(placement.problem.substr(0, slash + 1) + folded(placement.title));
        return keys;
    };
    // With no means, they still share a name: first that of one with a number.
    const auto worth = [](const Placement& placement) {
        return std::pair(has_means(placement), !study::number_in(placement.problem).empty());
    };
    for (const Placement& placement : placements) {
        for (const std::string& key : keys_of(placement)) {
            Placement& donor = donors.try_emplace(key, placement).first->second;
            if (worth(placement) > worth(donor)) donor = placement;
        }
    }
    for (Placement& placement : placements) {
        for (const std::string& key : keys_of(placement)) {
            const auto donor = donors.find(key);
            const bool has_other_number =
                key != placement.problem && !study::number_in(placement.problem).empty();
            if (donor == donors.end() || has_other_number || !placement.tests.empty()) continue;
            const Path naming_part = placement.naming_part;
            placement = donor->second;
            placement.naming_part = naming_part;
            break;
        }
    }
}

bool has_title_from(const Placement& placement, const Path& source) {
    return placement.naming_part == source &&
           (placement.trouble || holds_any(placement.problem, {"/"}));
}

void remove_from_title(Placement& placement, const Path& source, const std::string& member) {
    const std::size_t slash = placement.problem.find('/');
    if (!has_title_from(placement, source) || member.empty()) return;
    const bool is_known_by_title =
        slash != std::string::npos && placement.problem.substr(slash + 1) == placement.title;
    std::vector<std::string> words = study::words_of(placement.title);
    std::erase_if(words, [&](const std::string& word) { return folded(word) == folded(member); });
    placement.title = words.empty() && is_known_by_title
                          ? study::normalised(source.parent_path().filename().string())
                          : joined(words, " ");
    if (is_known_by_title) placement.problem.replace(slash + 1, std::string::npos, placement.title);
}

std::vector<Placement> place(std::span<const Path> sources, std::span<const Path> roots,
                             Collection& collection) {
    Placer placer(sources, roots, collection);
    std::vector<Placement> placements;
    for (const Path& source : sources) placements.push_back(placer.place(source));

    return placements;
}

}  // namespace unstuck::problems
