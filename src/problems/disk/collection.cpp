#include "problems/disk/collection.hpp"

#include <cstdlib>

#include <algorithm>
#include <set>
#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "input/assets/packing.hpp"
#include "native/cache.hpp"
#include "native/languages/command_line.hpp"
#include "problems/disk/yaml_file.hpp"
#include "puzzles/list.hpp"
#include "study/names.hpp"
#include "system/user_folders.hpp"

namespace unstuck::problems {
namespace {

// What stays the same however an address is typed.
std::string plain_address(std::string_view link) {
    link = link.substr(0, link.find_first_of("?#"));
    if (holds_any(link, {"://"})) link.remove_prefix(link.find("://") + 3);
    if (link.starts_with("www.")) link.remove_prefix(4);
    if (link.ends_with('/')) link.remove_suffix(1);
    return replaced(replaced(std::string(link), "boj.kr/", "acmicpc.net/problem/"),
                    "testcase.ac/problems/boj/", "acmicpc.net/problem/");
}

std::string baekjoon_address(const std::string& number) { return "acmicpc.net/problem/" + number; }

}  // namespace

Collection::Collection(const std::string& folder) : folder_(folder) {
    const char* variable = std::getenv("UNSTUCK_PROBLEMS");
    if (folder_.empty() && variable != nullptr) folder_ = variable;
    std::error_code ignored;
    if (!folder_.empty() && !std::filesystem::is_directory(folder_, ignored)) {
        throw Failure(say("{0}: there is no such folder of problems",
                          "{0}: 그런 문제 모음 폴더가 없습니다", printable(folder_.string())));
    }
    if (folder_.empty()) folder_ = data_folder() / "problems";
    // The rest of testcase.ac's repository has test data of its own.
    if (std::filesystem::is_directory(folder_ / "testcase/boj", ignored)) folder_ /= "testcase";
}

std::optional<Path> Collection::find(const std::string& id) {
    if (id.empty() || id.starts_with('/') || id.starts_with('.') || holds_any(id, {".."}))
        return std::nullopt;
    for (const Path& guess : {folder_ / id, folder_ / "boj" / id}) {
        if (is_problem_folder(guess)) return guess;
    }
    const auto found = problems().find(id);
    return found == problems().end() ? std::nullopt : std::optional(found->second);
}

const std::map<std::string, Path>& Collection::problems() {
    if (!problems_) {
        problems_.emplace();
        walk(folder_.string(), 0);
    }
    return *problems_;
}

void Collection::walk(const std::string& folder, int depth) {
    constexpr int deepest = 8;  // links may form a loop
    std::error_code ignored;
    for (const Path& entry : entries_of(folder)) {
        const std::string stamp = native::stamp_of(entry.string() + "/metadata.yaml");
        if (stamp.empty() && !std::filesystem::is_directory(entry, ignored)) continue;
        if (!stamp.empty() || is_problem_folder(entry)) {
            // Names such as "1" come again and again in a tree of contests.
            const bool is_known_by_name = depth < 3 && !problems_->contains(entry.filename());
            problems_->emplace(
                is_known_by_name ? entry.filename() : entry.lexically_relative(folder_), entry);
            stamps_ += entry.filename().string() + stamp;
        } else if (depth < deepest) {
            walk(entry, depth + 1);
        }
    }
}

std::vector<Listing> Collection::read_listings() {
    std::vector<Listing> listings;
    std::set<std::string> built_in;
    for (const Puzzle& puzzle : all_puzzles()) {
        const std::string number = *built_in.insert(std::to_string(puzzle.problem_number)).first;
        for (const std::string& title : {puzzle.title.korean, puzzle.title.english})
            listings.push_back(
                {std::string(puzzle.name), title, baekjoon_address(number), study::folded(title)});
    }
    for (const auto& [id, folder] : problems()) {
        if (built_in.contains(id)) continue;
        Listing& listing = listings.emplace_back(Listing{id, "", baekjoon_address(id)});
        try {
            read_yaml(folder / "metadata.yaml", [&](const YAML::Node& metadata) {
                listing.title = printable(metadata["title"].as<std::string>(""));
                listing.link =
                    plain_address(metadata["externalLink"].as<std::string>(listing.link));
            });
            read_yaml(folder / "problem.yaml", [&](const YAML::Node& settings) {
                const YAML::Node name = settings["name"];
                listing.title = printable(
                    (name && name.IsMap() && name.size() > 0 ? name.begin()->second : name)
                        .as<std::string>(""));
            });
        } catch (const Failure&) {  // NOLINT(*-empty-catch): reported later
        }
        listing.key = study::folded(listing.title);
    }
    return listings;
}

// Reading thousands of files takes a second, so the result is kept until one of them changes.
const std::vector<Listing>& Collection::listings() {
    constexpr std::size_t few = 200;
    if (listings_) return *listings_;
    if (problems().size() <= few) return listings_.emplace(read_listings());
    const std::string key =
        native::own_stamp() + std::filesystem::absolute(folder_).string() + stamps_;
    if (const auto bytes = native::load_cached(key))
        return listings_.emplace(Unpacker{*bytes}.taken<std::vector<Listing>>());
    native::save_cached(key, packed_bytes(listings_.emplace(read_listings())));
    return *listings_;
}

std::vector<Listing> Collection::search(std::string_view words) {
    const auto those = [&](const auto& matches) {
        std::vector<Listing> found;
        for (const Listing& listing : listings()) {
            if (matches(listing) && (found.empty() || found.back().id != listing.id))
                found.push_back(listing);
        }
        return found;
    };
    const std::string address = plain_address(words);
    std::vector<Listing> found =
        those([&](const Listing& listing) { return listing.link == address; });
    const std::string whole = study::folded(words);
    if (!found.empty() || whole.empty()) return found;
    found = those([&](const Listing& listing) { return listing.key == whole; });
    // A number that is no id is not looked for in titles: some title would hold it by chance.
    if (!found.empty() || whole.find_first_not_of("0123456789") == whole.npos) return found;
    std::vector<std::string> parts = study::words_of(words);
    for (std::string& part : parts) part = study::folded(part);
    return those([&](const Listing& listing) {
        return std::ranges::all_of(
            parts, [&](const std::string& part) { return holds_any(listing.key, {part}); });
    });
}

std::string Collection::clone_command() {
    return "git clone --depth 1 https://github.com/testcase-ac/testcase-ac " +
           printable(native::shell_quoted(data_folder() / "problems"));
}

}  // namespace unstuck::problems
