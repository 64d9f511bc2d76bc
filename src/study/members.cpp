// A member's name is the word that tells two solutions of one problem apart. A week or a topic does
// not: all solutions of a problem share it.
#include "study/members.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <cctype>
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "study/names.hpp"

namespace unstuck::study {
namespace {

constexpr int in_file_name = -1;

// A word of a path that could be a name.
struct Candidate {
    std::string key;
    std::string spelling;
    int depth;             // of the folder, or in_file_name
    std::string above{};   // the nearest team's or other unexplained folder
    bool is_weak = false;  // a filing word, such as HW, that may also be initials
};
using Candidates = std::vector<Candidate>;

bool is_student_number(const std::string& key) {
    return key.size() > 6 && key.find_first_not_of("0123456789") == key.npos;
}

bool may_be_initials(const std::string& word) {
    return word.size() == 2 && std::ranges::all_of(word, [](unsigned char letter) {
               return std::isalpha(letter) != 0;
           });
}

Candidates candidates_in(const Solution& solution) {
    const std::string number = number_in(solution.problem);
    const std::string title = folded(solution.title);
    const auto may_be_name = [&](const std::string& word) {
        const std::string key = folded(word);
        return (!is_filing_word(word) || is_student_number(word)) && key != title &&
               (key.size() < 3 || !holds_any(title, {key})) &&
               (title.size() < 6 || !holds_any(key, {title}));
    };
    Candidates found;
    std::string above;
    int depth = 0;
    for (const std::filesystem::path& part : solution.path.parent_path()) {
        const std::string name = normalised(part.string());
        const bool is_candidate = may_be_name(name) &&
                                  (number.empty() || !holds_any(name, {number})) &&
                                  !site_named_in(name);
        if (!is_candidate && may_be_initials(name))
            found.push_back({folded(name), name, depth, above, true});
        if (is_candidate) found.push_back({folded(name), name, depth, above});
        if (is_candidate || is_team(name)) above = name;
        ++depth;
    }
    const std::string stem = normalised(solution.path.stem().string());
    for (const std::string& whole : words_of(stem)) {
        const std::string word = number.empty() ? whole : replaced(whole, number, "");
        const bool is_prefix = word != whole && word.size() == 1;  // as in P42586
        if (may_be_name(word) && !is_prefix) found.push_back({folded(word), word, in_file_name});
        if (!may_be_name(word) && may_be_initials(word))
            found.push_back({folded(word), word, in_file_name, "", true});
    }
    return found;
}

class Guess {
public:
    explicit Guess(std::span<const Solution> solutions) {
        std::map<std::string, std::vector<std::size_t>> by_problem;
        for (const Solution& solution : solutions) {
            if (!solution.problem.empty())
                by_problem[solution.problem].push_back(candidates_.size());
            for (const Candidate& word : candidates_.emplace_back(candidates_in(solution)))
                ++words_[word.key].files;
        }
        for (const auto& [problem, files] : by_problem) count_words(files);
        for (const auto& [problem, files] : by_problem) count_crowds(files);
        choose_depth();
        rule_out_shared_folders();
    }

    // Null where no word will do.
    [[nodiscard]] const Candidate* name_in(std::size_t file) const { return best_in(file, depth_); }

    [[nodiscard]] bool has_namesakes(const Candidate& name) const {
        return words_.at(name.key).has_namesakes;
    }

private:
    struct Word {
        int files = 0;
        int problems = 0;
        int partings = 0;  // problems where some solutions have it and some do not
        int crowds = 0;    // problems where several people's solutions lie below it
        bool has_namesakes = false;
    };

    void count_words(const std::vector<std::size_t>& files) {
        std::map<std::string, std::set<std::size_t>> holders;
        std::map<std::string, std::set<std::string>> places;
        for (const std::size_t file : files) {
            for (const Candidate& word : candidates_[file]) {
                holders[word.key].insert(file);
                if (word.depth != in_file_name && folded(word.above) != word.key)
                    places[word.key].insert(word.above);
            }
        }
        for (const auto& [key, having] : holders) {
            Word& word = words_[key];
            ++word.problems;
            word.partings += having.size() < files.size() ? 1 : 0;
            word.has_namesakes |= places[key].size() > 1 && !places[key].contains("");
            most_partings_ = std::max(most_partings_, word.partings);
        }
    }

    // A folder that holds several people's solutions is no person.
    void count_crowds(const std::vector<std::size_t>& files) {
        std::map<std::pair<std::string, std::string>, std::set<std::string>> below;
        for (const std::size_t file : files) {
            const Candidates& words = candidates_[file];
            for (auto word = words.begin(); word != words.end() && word->depth != in_file_name;
                 ++word) {
                const auto next = std::find_if(word + 1, words.end(), [&](const Candidate& other) {
                    return other.key != word->key && !other.is_weak &&
                           (other.depth != in_file_name || words_[other.key].problems > 1);
                });
                if (next != words.end()) below[{word->key, word->above}].insert(next->key);
            }
        }
        for (const auto& [folder, names] : below)
            words_[folder.first].crowds += names.size() > 1 ? 1 : 0;
    }

    [[nodiscard]] bool is_plausible(const Candidate& candidate) const {
        const Word& word = words_.at(candidate.key);
        if (4 * word.crowds > word.problems) return false;
        if (candidate.depth != in_file_name)
            return word.partings > 0 || !is_student_number(candidate.key);
        // Where names part many problems, a word that comes once is part of a title.
        return word.problems > 1 || (word.partings > 0 && most_partings_ < 5);
    }

    // `usual` is where most names stand.
    [[nodiscard]] const Candidate* best_in(std::size_t file, std::optional<int> usual) const {
        const auto rank = [&](const Candidate& candidate) {
            const Word& word = words_.at(candidate.key);
            const bool is_usual = candidate.depth == usual;
            // With no problem in common, the topmost folder that is not everybody's is the
            // member's.
            const bool is_some = word.files < std::ssize(candidates_);
            return std::tuple(!candidate.is_weak, word.partings > 0, is_usual, word.partings,
                              is_some, candidate.depth == in_file_name ? -99 : -candidate.depth,
                              word.files);
        };
        const Candidate* best = nullptr;
        for (const Candidate& candidate : candidates_[file]) {
            if (candidate.is_weak && (candidate.depth != usual ||
                                      4 * words_.at(candidate.key).partings <= most_partings_))
                continue;
            if (is_plausible(candidate) && (best == nullptr || rank(candidate) > rank(*best)))
                best = &candidate;
        }
        const bool is_stray = best != nullptr && usual && best->depth != usual &&
                              words_.at(best->key).problems < 10 &&
                              10 * words_.at(best->key).partings < most_partings_;
        return is_stray ? nullptr : best;
    }

    // Nor is a folder that several members have folders or files in.
    void rule_out_shared_folders() {
        std::map<std::string, std::set<std::string>> names_below;
        for (std::size_t file = 0; file < candidates_.size(); ++file) {
            const Candidate* name = name_in(file);
            for (const Candidate* word = candidates_[file].data(); name != nullptr && word != name;
                 ++word) {
                if (word->depth != in_file_name) names_below[word->key].insert(name->key);
            }
        }
        for (const auto& [folder, names] : names_below) {
            if (names.size() > 2) words_[folder].crowds = words_[folder].problems + 1;
        }
    }

    void choose_depth() {
        std::map<int, std::size_t> votes;
        std::size_t total = 0;
        for (std::size_t file = 0; file < candidates_.size(); ++file) {
            const Candidate* best = best_in(file, std::nullopt);
            if (best == nullptr) continue;
            ++votes[best->depth];
            ++total;
        }
        for (const auto& [depth, count] : votes) {
            if (2 * count > total) depth_ = depth;
        }
    }

    std::vector<Candidates> candidates_;
    std::map<std::string, Word> words_;
    int most_partings_ = 0;
    std::optional<int> depth_;
};

// The longest that is a folder, or folders, or a word of the file's name.
std::string given_name_in(const Solution& solution, const std::vector<std::string>& names) {
    std::string folders = "/";
    for (const std::filesystem::path& part : solution.path.parent_path())
        folders += folded(part.string()) + "/";
    const auto spaced = [](const std::string& name) {
        std::string words = " ";
        for (const std::string& word : words_of(replaced(normalised(name), "-", " ")))
            words += folded(word) + " ";
        return words;
    };
    const std::string number = number_in(solution.problem);
    const std::string stem = solution.path.stem();
    const std::string words = spaced(number.empty() ? stem : replaced(stem, number, " "));
    std::string best;
    for (const std::string& name : names) {
        if (name.size() > best.size() &&
            (holds_any(folders, {"/" + folded(name) + "/"}) || holds_any(words, {spaced(name)})))
            best = name;
    }
    return best;
}

Text method_of(const Solution& example, const Candidate& name) {
    return say(
        "Members were told apart by {0}, such as {1} in {2}. If that is wrong, list them: "
        "--members NAME,NAME.",
        "{0}(으)로 구성원을 구분했습니다(예: {2}의 {1}). 틀렸다면 --members 이름,이름처럼 직접 "
        "지정하세요.",
        name.depth == in_file_name ? Text{"a word in each file's name", "파일 이름에 든 단어"}
                                   : Text{"a folder's name", "폴더 이름"},
        printable(name.spelling), printable(example.path.string()));
}

}  // namespace

Membership members_of(std::span<const Solution> solutions, const std::vector<std::string>& names) {
    Membership found{
        .method = {
            "No path names a member. To name them: --members NAME,NAME.",
            "경로에서 구성원 이름을 찾지 못했습니다. --members 이름,이름처럼 지정할 수 있습니다."}};
    std::set<std::string> members(names.begin(), names.end());
    if (!names.empty()) {
        found.method = {"Members were told apart by the names in --members.",
                        "--members에 적은 이름으로 구성원을 구분했습니다."};
        for (const Solution& solution : solutions)
            found.member_of.push_back(given_name_in(solution, names));
    } else {
        const Guess guess(solutions);
        std::map<std::string, std::string> spellings;
        for (std::size_t file = 0; file < solutions.size(); ++file) {
            std::string& member = found.member_of.emplace_back();
            const Candidate* name = guess.name_in(file);
            if (name == nullptr) continue;
            member = spellings.emplace(name->key, name->spelling).first->second;
            if (!name->above.empty() && guess.has_namesakes(*name))
                member = name->above + "/" + member;
            if (members.empty()) found.method = method_of(solutions[file], *name);
            members.insert(member);
        }
        // A name may be glued to a number or a title, as in kim2.py.
        for (std::size_t file = 0; file < solutions.size(); ++file) {
            if (!found.member_of[file].empty()) continue;
            const std::string stem = folded(solutions[file].path.stem().string());
            const auto is_in_stem = [&](const auto& name) {
                return name.first.size() > 2 && holds_any(stem, {name.first}) &&
                       members.contains(name.second);
            };
            if (std::ranges::count_if(spellings, is_in_stem) == 1)
                found.member_of[file] = std::ranges::find_if(spellings, is_in_stem)->second;
        }
    }
    found.members.assign(members.begin(), members.end());
    return found;
}

}  // namespace unstuck::study
