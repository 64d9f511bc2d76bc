#include "problems/disk/path_clues.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "puzzles/list.hpp"

namespace unstuck::problems {
namespace {

using study::folded;
using study::Site;

// Programmers' numbers start here, and Baekjoon's ended below the second.
constexpr int least_programmers_number = 12'000;
constexpr int most_baekjoon_number = 40'000;

// What is left of a name without its number and its site.
std::string title_in(const std::string& name) {
    std::vector<std::string> kept;
    for (const std::string& word : study::words_of(name)) {
        const bool is_level = word.size() > 1 && is_ascii(word) && study::is_filing_word(word);
        if (!is_level && !study::site_named_in(word)) kept.push_back(word);
    }
    return joined(kept, " ");
}

}  // namespace

PathReader::PathReader(Collection& collection, std::span<const Path> sources) {
    for (const Path& source : sources) {
        for (const Path& part : source.parent_path())
            has_day_folders_ |= part.string().starts_with('0') && study::is_day(part.string());
    }
    for (const Listing& listing : collection.listings()) {
        by_id_.emplace(listing.id, &listing);
        by_key_.emplace(listing.key, &listing);
        if (listing.id.find_first_not_of("0123456789") != std::string::npos &&
            folded(listing.id) != listing.key && by_id_.at(listing.id) == &listing)
            by_key_.emplace(folded(listing.id), &listing);
    }
}

std::string PathReader::number_of(const Part& part) const {
    std::string number = study::number_in(part.name);
    if (part.is_folder && study::is_in_handle(part.name, number)) return "";
    const bool is_marked = study::site_named_in(part.name) || part.name.starts_with(number + ". ");
    const bool is_date =
        study::is_year(number) || (has_day_folders_ && study::is_day(part.name)) ||
        (number.size() == 6 && number.starts_with('2') && study::is_day(number.substr(2)));
    return is_date && !is_marked && (part.is_folder || number.size() == 6) ? "" : number;
}

// The name may hold more than the title, such as a member's name or the site's.
const Listing* PathReader::by_title(const std::string& name) {
    const std::vector<std::string> words = study::words_of(name, false);
    for (std::size_t length = words.size(); length > 0; --length) {
        for (auto first = words.begin(); first + length <= words.end(); ++first) {
            const std::string text = joined({first, first + length}, " ");
            const std::string key = folded(text);
            // Among thousands of titles, nearly any common word is one.
            const bool is_whole = key == folded(title_in(name)) || length == words.size();
            if (key.size() < 3 || study::is_filing_word(text) ||
                (!is_whole && (is_ascii(key) || key.size() < 9)))
                continue;
            // "연구소_3" is not "연구소".
            if (first + length != words.end() && folded(first[length]).size() == 1) continue;
            if (by_key_.count(key) == 1) return by_key_.find(key)->second;
        }
    }
    const std::string rest = title_in(name);
    return rest == name || rest.empty() ? nullptr : by_title(rest);
}

Placement PathReader::by_number(const std::string& number, const Part& part) {
    Placement placement{number, {}, part.path};
    for (const Puzzle& puzzle : all_puzzles()) {
        if (std::to_string(puzzle.problem_number) == number) placement.problem = puzzle.name;
    }
    const auto known = by_id_.find(placement.problem);
    if (known == by_id_.end()) {
        placement.title = title_in(part.name);
        placement.trouble = say("its path names problem {0}, which the collection does not have",
                                "경로에 {0}번 문제가 적혀 있지만 문제 모음에 없습니다", number);
    } else {
        placement.title = known->second->title;
    }
    return placement;
}

std::optional<Placement> PathReader::on_baekjoon(std::span<const Part> parts) {
    const auto numbered =
        std::ranges::find_if(parts, [&](const Part& part) { return !number_of(part).empty(); });
    const auto titled = std::ranges::find_if(
        parts, [&](const Part& part) { return by_title(part.name) != nullptr; });
    const Listing* listing = titled == parts.end() ? nullptr : by_title(titled->name);
    const auto by_its_title = [&] { return Placement{listing->id, listing->title, titled->path}; };
    if (numbered == parts.end())
        return listing != nullptr ? std::optional(by_its_title()) : std::nullopt;

    Placement placement = by_number(number_of(*numbered), *numbered);
    if (listing != nullptr && study::is_in_handle(numbered->name, number_of(*numbered)))
        return by_its_title();
    if (listing == nullptr || listing->id == placement.problem || titled >= numbered)
        return placement;
    if (study::is_day(numbered->name)) return by_its_title();
    // People shorten titles, and a file may be named after its author.
    const std::string own_key = placement.trouble ? "" : folded(placement.title);
    if (own_key.empty() || holds_any(own_key, {listing->key}) ||
        holds_any(listing->key, {own_key}) || is_ascii(listing->key))
        return placement;
    return Placement{.trouble =
                         say("its path names both problem {0} and \"{1}\", which is problem {2}",
                             "경로에 {0}번 문제와 {2}번 문제(\"{1}\")가 함께 적혀 있습니다",
                             placement.problem, listing->title, listing->id)};
}

Placement PathReader::on_other_site(Site site, std::span<const Part> parts) const {
    if (site == Site::other)
        return {.trouble =
                    Text{"its path names a judge other than Baekjoon, Programmers and SWEA",
                         "경로를 보니 백준, 프로그래머스, SWEA가 아닌 다른 사이트의 문제입니다"}};
    Placement placement{
        .trouble =
            site == Site::swea
                ? Text{"there is no input.txt and output.txt beside it",
                       "같은 폴더에 input.txt와 output.txt가 없습니다"}
                : Text{"there is no README.md with its statement beside it; or give --examples",
                       "같은 폴더에 지문이 든 README.md가 없습니다. --examples로 지정할 수도 "
                       "있습니다"}};
    const std::string prefix = site == Site::swea ? "swea/" : "programmers/";
    for (const Part& part : parts) {
        const std::string number = number_of(part);
        if (number.empty() ||
            (site == Site::programmers && std::stoi(number) < least_programmers_number))
            continue;
        placement.problem = prefix + number;
        placement.title = title_in(part.name);
        placement.naming_part = part.path;
        return placement;
    }
    // A file may be named after its author, in a folder that is named after the problem.
    for (const Part& part : parts.first(std::min<std::size_t>(2, parts.size()))) {
        if (study::is_filing_word(part.name) ||
            (!placement.title.empty() && !study::site_named_in(part.name)))
            continue;
        placement.title = title_in(part.name);
        placement.problem = prefix + placement.title;
        placement.naming_part = part.path;
    }
    return placement;
}

Placement PathReader::read(const Path& source, std::optional<Site> by_text) {
    std::vector<Part> parts{{study::normalised(source.stem().string()), source}};
    for (Path folder = source.parent_path(); folder.has_filename(); folder = folder.parent_path())
        parts.push_back({study::normalised(folder.filename().string()), folder, true});
    const std::size_t typed = parts.size();
    // A bare "main.py" may be typed inside the problem's own folder.
    if (source.is_relative())
        parts.push_back(
            {study::normalised(std::filesystem::current_path().filename().string()), Path(), true});

    std::optional<Site> site;
    for (auto part = parts.begin(); part != parts.end() && !site; ++part) {
        // A repository that is named after one site often holds solutions for others.
        site = part - parts.begin() >= 2 && by_text ? by_text : study::site_named_in(part->name);
    }
    const std::string number = number_of(parts[0]);
    if (!site && !number.empty() && std::stoi(number) > most_baekjoon_number)
        site = Site::programmers;
    if (!site) site = by_text;
    if (site && site != Site::baekjoon) return on_other_site(*site, parts);

    // The working folder comes last: the number in a repository's name is seldom a problem's.
    for (const auto group : {std::span(parts).first(typed), std::span(parts).subspan(typed)}) {
        if (auto placement = on_baekjoon(group)) return std::move(*placement);
    }
    for (const Part& part : parts) {
        const std::string title = title_in(part.name);
        std::vector<std::string> ids;
        for (auto [same, end] = by_key_.equal_range(folded(title)); same != end; ++same)
            ids.push_back(same->second->id);
        if (!title.empty() && ids.size() > 1)
            return {
                .title = title,
                .naming_part = part.path,
                .trouble = say("problems {1} are all called \"{0}\", so its path needs the number",
                               "\"{0}\" 제목의 문제가 여럿이므로({1}) 경로에 번호를 적어 주세요",
                               printable(title), joined(ids, ", "))};
    }
    return {.title = title_in(parts[0].name),
            .naming_part = source,
            .trouble = Text{"its path holds no problem's number or title",
                            "경로에 문제 번호나 제목이 없습니다"}};
}

}  // namespace unstuck::problems
